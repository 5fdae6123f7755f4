title: Training
tile: Get better at sums, step by step
set.puzzles: "Training: {n} puzzles"
set.puzzles#1: "Training: 1 puzzle"

# What the buttons do
hint.take: take
hint.take#long: take this card
hint.turn: "+ − ×2"
hint.turn#long: "+, − or ×2"
hint.again: try again

# The steps
step.first-sums: First sums
step.to: Sums to {n}
step.three: Three cards
step.three-to-20: Three cards to 20
step.minus: Subtraction
step.minus-15: Larger subtractions
step.double: The Double
step.double-plus: Double, then add
step.easy: Easy level
step.medium: Medium level
step.fuse: With the fuse
step.hard: Hard level
example: "{step}"
example#long: "New: {step}"
how.add: Add two cards to make the number.
how.three: Add three cards to make the number.
how.minus: Take one card away from another.
how.double: With the Double, one card counts twice.
how.both: Double your first card, and add a second.
how.easy: You choose the signs. Fewer cards are best.
how.easy#long: Now you choose the signs, and then OK. The best answer has the fewest cards.
how.medium: 23 is impossible here, so get close, from below.
how.medium#long: Some targets are impossible, like 23 here. Get close, without going over.
how.fuse: Now answer before the time runs out.
how.hard: Up to five cards. Many targets are impossible.

# A puzzle
ask.add: Add {n} cards.
ask.minus: Subtract a card.
ask.minus#long: Take one card away from another.
ask.double: Double a card.
ask.both: Double, then add.
ask.both#long: Double one card, then add another.
ask.any: Up to {n} cards.
ask.any#long: Use up to {n} cards.
ask.close: Or just under.
ask.close#long: Make it, or get just under it.
ask.tap: Tap a card once for +, twice for −, three times for ×2.
ask.more: One card is not enough.
made: That makes {n}
made#long: Your cards make {n}
made.nothing: No answer
clue.start: To make {target}, start with {n}.
clue.half: Which card is half of {target}?
clue.impossible: "{target} is impossible. Try to make {n}."
right: Well done!
answer: The answer
answer#long: Here is the answer
answer.yours: Yours made {n}.
best: That is the best answer.
best.other: "The best: {sum}"
best.other#long: "The best answer was {sum}."

# Progress
ready.guest: Take a name to save it
ready.guest#long: To keep your progress, go back and take a name.
stars: "{who} wins {n} stars!"
stars#1: "{who} wins a star!"
stars#0: "Good try, {who}!"
stars.again: Train again
stars.someone-else: Another player
stars.another: Another game
progress: Progress
progress.next: Next person
progress.nobody: Nobody has a name yet. Take one as you join.
chart.exact: Exact answers and step, by sitting
chart.empty: No sitting yet
chart.game: game
work-on: "Work on {skill}"
work-on.nothing: No weak spot so far
skill.small-sums: sums to 10
skill.large-sums: sums past 10
skill.three-cards: three cards
skill.three-cards#long: sums of three cards
skill.double: the Double
skill.subtraction: subtraction
skill.closest: getting close
skill.closest#long: getting close to impossible targets

# Spoken
voice.make: Make {n}.
voice.buttons: Your button goes to the next card. The big button takes it.
voice.go-on: Press the big button.
voice.new: Here is something new.
voice.example: "For example:"
voice.taken: "{n}, and which other card?"
voice.put-back: "{n} goes back."
voice.equation: "{sum}."
voice.again: Try again.
voice.answer: "Here is the answer:"
