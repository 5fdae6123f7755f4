# Everywhere
title.referee: Num Win, real cards
title.referee#long: Num Win, with real cards
title.screen: Num Win, on screen
tile.referee: You play, and the box referees
tile.screen: A memory game that the box deals

# What the buttons do
hint.grab: grab!
hint.call: Num Win!
hint.call#long: call Num Win
hint.count: count
hint.count#long: count the points
hint.more: nobody
hint.more#long: nobody called
hint.show: show
hint.hide: hide
hint.digit: "+{n}, hold: calc."
hint.digit#long: "+{n}, or hold for the calculator"

# Menus
bots: Bots
set.rounds: "Num Win: {n} rounds"
set.rounds#1: "Num Win: 1 round"
set.rainbow: "Rainbow eclipse: {value}"
set.pace: "Num Win pace: {value}"
set.pace#long: "Pace of Num Win on screen: {value}"
pace.slow: slow
pace.normal: normal
pace.fast: fast

# A round
num-win!: NUM WIN!
card.classic: "{n}"
card.rainbow: Rainbow {n}
card.shadow: Shadow {n}
action.swipe: Swipe
action.flip: Flip
action.quantum: Quantum
action.flash: Flash
action.swipe.short: Sw
action.flip.short: Fp
action.quantum.short: Q
action.flash.short: Fs
action.swipe.does: Trade a card, unseen
action.swipe.does#long: Swipe trades one of your cards for an opponent’s, unseen
action.flip.does: Look at one of yours
action.flip.does#long: Flip lets you look at one of your cards
action.quantum.does: Reveal anyone’s card
action.quantum.does#long: Quantum turns anyone’s card face up
action.flash.does: Discard a rival’s card
action.flash.does#long: Flash sends an opponent’s card to the discard pile
table.starts: "{who} starts"
table.starts#long: "{who} starts this round"
grab: First to grab
grab.alone: Nobody else pressed
grab.close: "{ms}.{tenths} ms before {who}"
grab.ahead: "{ms} ms before {who}"
grab.after: "{s}.{tenths} s after {who}"
grab.after#long: "{s}.{tenths} s after the grab by {who}"
grab.tie: Tie with {who}
grab.tie#long: An exact tie with {who}, settled by lot
grab.tapping: "{who}: one press!"
grab.tapping#long: "{who}, tapping does not count: wait a second, then try once"
call.who: Who called Num Win?
call.who#long: Whoever called Num Win, press your button
call.tap: Was it you? Tap Me
call.tap#long: If you called Num Win, tap Me
call.by: "{who} calls"
call.by#long: "{who} calls Num Win"
call.nobody: Nobody called?
call.deck-empty: The deck is empty
call.won: Good call, {who}
call.failed: "Failed call: {who}"
call.change: Change the caller
call.undo: Undo the call
last-turns: One last turn each
last-turns#long: Everyone else has one last turn
last-turn: Last turn
tally.turn-over: Fill to five, turn over
tally.turn-over#long: Fill up to five cards, and turn them over
tally.tens: "Your combo: the tens"
tally.tens#long: Enter the tens of your score. The box adds the 15 for a failed call.
tally.units: Now the units
tally.units#long: Now enter the units of your score
tally.type: Type your score
tally.type#long: Type your combo’s score, with no penalty for the call
tally.clear: Clear
tally.send: Send
tally.change: Change my score
tally.on-phones: Type it on your phone
tally.on-phones#long: Type your score on your phone, and send it
tally.waiting: "Counting: {who}"
tally.waiting#long: "Still counting: {who}"
tally.counting: Still counting
tally.wait: Wait for them
tally.zero: "{who}: 0"
tally.zero#long: "{who} scores 0"
tally.for: For {who}
tally.for#long: Count for {who}
tally.type-theirs: Type their score
tally.type-theirs#long: Count their cards, and type the score
tally.blank: No score was entered
tally.not-yet: Back to the game
calculator: Calculator
calculator.how: Lowest card first
calculator.how#long: Enter the combo card by card. It is quickest from the lowest up.
calculator.more: Any more cards?
calculator.lock: In a locked pair?
calculator.lock#long: Is it locked in a pair with a card that you have entered?
calculator.more#long: Is that the whole combo?
calculator.higher: Over {n}
calculator.locked: "{card}={other}"
calculator.locked#long: "{card}, locked with the {other}"
calculator.value: Which card is next?
calculator.value#long: What is the next card’s value?
calculator.kind: Which kind?
calculator.kind#long: Is it a classic card, a Rainbow or a Shadow?
calculator.undo: Undo
calculator.done: Done
score.total: "Score: {n}"
score.good-call: "{n}: a good call!"
score.good-call#long: "A good call: nobody has fewer than {n} points"
score.failed-call: "Failed call: {n} + {penalty}"
score.failed-call#long: "A failed call: someone has fewer than {n}, which costs {penalty} more"
score.eclipse: "Eclipse: {n}, not {without}"
score.eclipse#long: "The unpaired Shadow eclipses the Rainbow: {n} points, not {without}"
score.lone-rainbow: A lone Rainbow counts 0
score.other-rainbow-paired: Spare Rainbow counts 0
score.other-rainbow-paired#long: One Rainbow is in a pair, so the other counts 0
score.several-rainbows: Unpaired Rainbows count
score.several-rainbows#long: With two or more unpaired Rainbows, each counts its value
score.pairs: A pair counts 0
score.action: An action counts 10
turn: Your turn
turn.theirs: "{who} is playing"
turn.last: Your last turn
turn.last#long: This is your last turn
turn.coach: The discard can be added
turn.coach#long: You need five cards to call. Take the discard to add one.
turn.must-draw: You must draw this time
turn.must-draw#long: Nobody has drawn for two laps, so you must
place: "You hold: {card}"
place#long: You hold the {card}. What do you do with it?
place.tap: Tap one of yours to swap them.
place.secret: A secret card in hand
place.secret#long: Only the player who drew this card can see it
end-turn: Is yours the lowest?
end-turn#long: Call if you think that your combo is the lowest. A failed call costs 15.
move.draw: Draw a card ({n} left)
move.take: Take the {card}
move.discard: Discard it
move.add: Add it
move.show: Show it to all
move.show#long: Show it on this screen
move.swap: "Swap with card #{place}"
move.use: Use {card}
move.decline: Decline
move.decline#long: Do not use it
move.go-on: Play on
move.call: Call Num Win!
point.give: Which do you give?
point.give#long: Which of your cards do you give away?
point.give-another: Give another card
point.for: "#{place} for which card?"
point.for#long: "You give your card #{place}. Which do you take?"
point.player: Whose card?
point.player#long: Whose card do you choose?
point.card: Which card?
point.card#long: Which card do you choose?
point.pair-player: Who has its pair?
point.pair-player#long: Who holds the card that pairs with the grabbed one?
point.pair-card: Point at its pair
point.pair-card#long: Point at the card that pairs with the grabbed one
point.theirs: "{who} must point at its pair"
point.mine: One of mine
point.own-place: "My card #{place}"
point.place: "Card #{place}, {who}"
point.another: Another player
peek.look-away: "Everyone else: look away!"
peek.look-away#long: Everyone else, look away from the screen!
peek.phone: Look at your phone
peek.phone#long: The card is on its player’s phone
peek.card: "Card #{place} is: {card}"
peek.card#long: "Your card #{place} is the {card}"
window: Grab it?
window.card: "Discarded: {card}"
window.card#long: Who knows where the {card} has a pair?
window.tap: "{card}: tap to grab"
window.tap#long: Tap Grab if you know where the {card} has a pair
window.watch: "Discarded: {card}"
absent.away: "{who} is away"
absent.slow: Waiting for {who}
absent.press: Away? Others, press
absent.press#long: "Is this player away? Anyone else: press your button."
absent.ask: Player away?
absent.ask#long: Let a bot play until they are back?
absent.wait: No, wait
absent.hand-over: Let a bot play
absent.name: "{who} (bot)"
absent.back: I’m back
reveal: Round over
reveal.filled: Combos are filled to five
reveal.filled#long: Every combo is filled up to five cards, and turned over

# A move, as a sentence. A phone always has room for the whole of "you".
the.classic: the {n}
the.rainbow: the Rainbow {n}
the.shadow: the Shadow {n}
the.action: the {name}
target.theirs: "{whose}’s #{place}"
target.theirs#long: "{whose}’s card #{place}"
target.own: "their own #{place}"
target.own#long: "their own card #{place}"
target.yours: "your card #{place}"
did.drew: "{who} draws a card"
did.took: "{who} takes {card}"
did.discarded: "{who} draws a card and discards it"
did.added: "{who} adds {card} as #{place}"
did.added#long: "{who} takes {card} and adds it as card #{place}"
did.swapped: "{who} draws a card and swaps it for #{place}"
did.swapped#long: "{who} draws a card and swaps it with card #{place}"
did.swapped-taken: "{who} swaps #{place} for {card}"
did.swapped-taken#long: "{who} takes {card} and swaps it with card #{place}"
did.swiped: "{who} trades #{place} for {target}"
did.swiped#long: "{who} trades card #{place} for {target}"
did.flipped: "{who} looks at {target}"
did.revealed: "{who} turns over {target}"
did.flashed: "{who} throws away {target}"
did.declined: "{who} does not use {card}"
did.grabbed: "{who} grabs {card}"
did.right-grab: "{who} locks a pair with {target}"
did.wrong-grab: "{who} misses: no pair with {target}"
did.wrong-grab#long: "{who} grabs wrongly: no pair with {target}"
did.penalty: "{who} takes a penalty card"
did.barred: "{who} takes a penalty and may not call"
did.barred#long: "{who} takes a penalty card, and may not call this turn"
did.refilled: "{who} draws back up to two cards"
did.deck-ran-out: The deck is empty
you.start: You start this round
you.drew: You draw a card
you.took: You take {card}
you.discarded: You draw a card and discard it
you.added: "You add {card} as card #{place}"
you.swapped: "You swap card #{place} for the one you drew"
you.swapped-taken: "You swap card #{place} for {card}"
you.swiped: "You trade card #{place} for {target}"
you.flipped: You look at {target}
you.revealed: You turn over {target}
you.flashed: You throw away {target}
you.declined: You do not use {card}
you.grabbed: You grab {card}
you.right-grab: You lock a pair with {target}
you.wrong-grab: "You grab wrongly: no pair with {target}"
you.penalty: You take a penalty card
you.barred: You take a penalty card, and may not call this turn
you.refilled: You draw back up to two cards
you.called: You call Num Win

# Learning
lesson.combo: Five cards, low
lesson.combo#long: Five cards, and the fewest points
lesson.combo.how: A pair counts 0
lesson.combo.how#long: Each card counts its value, but a pair counts 0
lesson.special: Rainbow, Shadow
lesson.special#long: Rainbows and Shadows
lesson.special.how: Shadow + Rainbow only
lesson.special.how#long: A Shadow pairs only with the Rainbow of the same value
lesson.alone: Rainbow 0, action 10
lesson.alone#long: A lone Rainbow counts 0, and an action 10
lesson.alone.how: When left with no pair
lesson.alone.how#long: The Rainbow needs no pair to be free. An action never pairs.
lesson.eclipse: The eclipse
lesson.eclipse.how: "Shadow: Rainbow counts"
lesson.eclipse.how#long: Beside an unpaired Shadow, a lone Rainbow counts its value (a house rule)
lesson.hidden: Cards face down
lesson.hidden#long: Your cards are face down
lesson.hidden.how: Remember what you see
lesson.hidden.how#long: You start with two, and may not look. Remember each card that you put down.
lesson.draw: "Your turn: draw"
lesson.draw#long: On your turn, draw a card
lesson.draw.how: Then swap or discard it
lesson.draw.how#long: Then swap it with one of yours, or discard it
lesson.drawn: Drawn
lesson.take: Or the discard
lesson.take#long: Or take the discard
lesson.take.how: Then swap it or add it
lesson.take.how#long: Then swap it with one of yours, or add it to them, up to five
lesson.looking: Discard these to look
lesson.looking#long: Discard these actions to see a card
lesson.moving: Discard these to attack
lesson.moving#long: Discard these actions to attack
lesson.swipe: "Swipe: trade a card"
lesson.swipe#long: Swipe trades one of your cards for an opponent’s.
lesson.flip: "Flip: see one of yours"
lesson.flip#long: Flip lets you look at one of your cards.
lesson.quantum: "Quantum: reveal a card"
lesson.quantum#long: Quantum turns anyone’s card face up.
lesson.flash: "Flash: discard a rival’s"
lesson.flash#long: Flash discards one of an opponent’s cards.
lesson.call: The call
lesson.call.how: Five cards, and lowest? Call! If not, it costs 15.
lesson.call.how#long: With five cards and the fewest points, call Num Win. A failed call costs 15.
lesson.referee: With real cards
lesson.referee.deal: Deal two each, face down.
lesson.referee.deal#long: Deal two cards to each player, face down.
lesson.referee.box: The box keeps the score.
lesson.referee.box#long: The box judges the grabs, and keeps the score.
lesson.grab: The grab
lesson.grab.how: A pair? Grab it first!
lesson.grab.how#long: When a discard pairs with a card that you remember, grab it first!
drill.yours: Yours
drill.wait: Press when they pair
drill.wait#long: Press your button when the discard pairs with your card
drill.wait.tap: Tap Grab when they pair
drill.wait.tap#long: Tap Grab when the discard pairs with your card
drill.right: "A pair: locked, 0 points!"
drill.right#long: A pair! It is locked, and counts 0 points
drill.wrong: "No pair: a penalty card"
drill.wrong#long: "No pair: the values differ, so you would take a penalty card"
drill.shadow: "No: that is a Shadow"
drill.shadow#long: "No: that is a Shadow, which pairs only with a Rainbow"
drill.missed: You let a pair go by
drill.missed#long: The last card was a pair. Grab it when it comes round again
drill.steal: Anyone’s card
drill.steal#long: You may grab for anyone’s card
drill.opponent: Opponent
drill.remember: Remember these cards
drill.remember#long: "Remember where these cards are: they are about to be turned over"
drill.snatch: Seen its pair? Press!
drill.snatch#long: If you saw a card that pairs with this discard, press your button
drill.snatch.tap: Seen its pair? Tap Grab!
drill.snatch.tap#long: If you saw a card that pairs with this discard, tap Grab
drill.their-place: "Their card #{place}"
drill.stolen: A pair!
drill.stolen#long: A pair! You take the discard and your opponent’s card.
drill.stolen.then: Both are yours, locked
drill.stolen.then#long: Both join your combo, locked, and count 0.
drill.that-was: "No: that was the {card}"
drill.that-was#long: "No pair: that card is the {card}."
drill.penalty.own: Penalty, and no call
drill.penalty.own#long: You would take a penalty card face up, and could not call this turn.
drill.penalty.theirs: Penalty card, unseen
drill.penalty.theirs#long: You would take a penalty card, face down and unseen.
drill.count: What does it score?
drill.count#long: What does this combo score?
drill.count.shadow: "No: the 6s do not pair"
drill.count.shadow#long: "No: a Shadow pairs only with a Rainbow, so both sixes count"
drill.count.eclipsed: "No: there is an eclipse"
drill.count.eclipsed#long: "No: the unpaired Shadow eclipses the Rainbow, which then counts"
drill.count.free: "No: the eclipse is off"
drill.count.free#long: "No: the eclipse is off in your house rules, so a lone Rainbow counts 0"
drill.count.right: "Right: {n} points"

# Spoken
voice.grab: "{who} grabs it!"

# Awards
award.calls: "{n} winning calls"
award.calls#1: A winning call
award.grabs: "Most grabs: {n}"
