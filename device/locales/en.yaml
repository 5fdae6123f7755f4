# English. To add a language, copy this file under its two-letter code and translate the right side.
# `key#1` is the form of `key` for n = 1. `voice` is espeak-ng's name for the language.

# Everywhere
language: English
voice: en
player: Player {seat}
bot: Bot {seat}
seat: Seat {seat}
big-button: Big button
round: Round {number}/{of}
points: "{n} pts"
points#1: 1 pt
seconds.tenths: "{seconds}.{tenths} s"
yes: yes
no: no
back: Back
confirm: Confirm
again: Enter again
fix: Fix the last round
game.tap-boom: Tap & Boom
game.num-win: Num Win, real cards
game.num-win-screen: Num Win, on screen
level.easy: Easy
level.medium: Medium
level.hard: Hard

# What the buttons do
button.seat: Your button
button.big: Big button
button.hold: Hold it
hint.hold: "hold: {what}"
hint.ok: OK
hint.next: next
hint.back: back
hint.done: done
hint.start: start
hint.go: go
hint.ready: ready
hint.menu: menu
hint.pause: pause
hint.hold-pause: "hold: pause"
hint.join: join
hint.join-leave: join or leave
hint.press-to-join: press to join
hint.me: me
hint.wait: wait!
hint.slap: slap!
hint.mine: mine
hint.use: "+ − ×2"
hint.change: change
hint.confirm: confirm
hint.sure: yes, sure
hint.next-round: next round
hint.results: podium
hint.test: test
hint.grab: grab!
hint.call: Num Win!
hint.count: count
hint.more: nobody
hint.skip: skip
hint.show: show
hint.hide: hide

# Menus
choose: Choose a game
choose.level: "{game}, {level}"
choose.rivals: Tap & Boom rivals
practice: Practice
pause: Pause
pause.resume: Resume
pause.end: End the game
end-game: End it for good?
end-game.no: No, play on
end-game.yes: Yes, end it
players: Players
players.ask: Press your button to play
players.more: One more player, please
rivals: Rivals
bots: Bots
bots.how-many: How many?
bots.how-good: How good?
bots.none: None
bots.number: "{n} bots"
bots.number#1: 1 bot
power-off: Power off
goodbye: Goodbye
goodbye.unplug: Unplug in 20 seconds
settings: Settings
sound: Sound
house-rules: House rules
set.language: "Language: {value}"
set.mute: "Mute: {value}"
set.volume: "Volume: {value}/5"
set.voice: "Voice: {value}"
set.tap_boom_rounds: "Tap & Boom: {value} rounds"
set.tap_boom_rounds#1: "Tap & Boom: 1 round"
set.easy_seconds: "Easy fuse: {value} s"
set.medium_seconds: "Medium fuse: {value} s"
set.hard_seconds: "Hard fuse: {value} s"
set.impossible_rounds: "Impossible rounds: {value}"
set.num_win_rounds: "Num Win: {value} rounds"
set.num_win_rounds#1: "Num Win: 1 round"
set.rainbow: "Rainbow eclipse: {value}"
set.head_start_seat: "Head start: {value}"
set.head_start_points: Head start of {value} pts
test: Test the buttons
test.button: "Button: {pin}"
test.pressed: Pressed! {pin}
test.lamp: "Lamp: {pin}"
test.buzzer: Buzzer
test.pin: "Pin: {pin}"
test.gpio: GPIO{pin}
test.no-pin: none
test.muted: The sound is muted
records: Records
records.none: Finish a game to set the first record.
records.best: "Best: {level}"
records.slap: Fastest slap
records.wins: Wins
records.wins-of: "{who}: {n}"

# Faults
fault.stuck: "{who} is stuck"
fault.chatters: "{who}: loose wire"
fault.not-saved: Game is not being saved
fault.set-aside: Damaged save set aside
fault.config: "Config error: line {line}"
fault.no-config: Config cannot be read
fault.power-off: Power off was refused

# Standings
scores: Scores
scores.lowest: Low wins
winner: "{who} wins!"
winner.tie: A shared win!
winner.rematch: Rematch
winner.another: Another game or level

# Tap & Boom
hand.pick-up: Pick up; use {n} at most
bonus.x2: BONUS ×2
bonus.plus5: BONUS +5
bonus.plus10: BONUS +10
bonus.flat8: FLAT 8
bonus.other15: OTHER 15
bonus.consolation5: CONSOLATION 5
bonus.first-x3: FIRST ×3
round.slapped: Slapped!
round.slapped-by: "{who} slaps!"
boom: BOOM
boom.hands-off: Hands off!
enter: You laid…
enter.how: How did you use it?
enter.nothing: Nothing laid
enter.too-short: It takes two terms
enter.too-many-cards: Too many cards
enter.two-doubles: Only one Double
enter.below-one: The result is below 1
enter.no-claim: No claim
target: Target {n}
target.label: Target
target.missed: "{n}: no exact solution"
other: Any other valid calculation
claim.0: None
claim.1: 1st
claim.2: 2nd
claim.3: 3rd
claim.4: 4th
claim.5: 5th
claim.6: Other
claims.waiting: Waiting
claims.none: No claim
claims.silent: No claim for {who}?
why.best: The best there is
why.other: Even above the target
why.yours: Yours makes {n}
why.closer: The {place} is closer
why.fewer_cards: The {place} has fewer cards
why.smaller_sum: The {place} has lower cards
why.smaller_cards: The {place} peaks lower
why.fewer_terms: The {place} has fewer terms
why.fewer_minus: The {place} subtracts less
why.bigger_use: The {place} adds higher cards

# Num Win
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
action.flip.does: Look at one of yours
action.quantum.does: Reveal anyone’s card
action.flash.does: Discard a rival’s card
deck: "Deck: {n}"
discard: Discard
in-hand: In play
table.starts: "{who} starts"
grab: First to grab
grab.alone: Nobody else pressed
grab.close: "{ms}.{tenths} ms before {who}"
grab.ahead: "{ms} ms before {who}"
call.who: Who called Num Win?
call.by: "{who} calls"
call.nobody: Nobody called?
call.deck-empty: The deck is empty
call.won: Good call, {who}
call.failed: "Failed call: {who}"
call.change: Change the caller
call.undo: Undo the call
last-turns: One last turn each
last-turn: Last turn
tally.turn-over: Fill to five, turn over
tally.tens: Tens, without the 15
tally.units: Now the units
calculator: Calculator
calculator.how: Enter the combo
calculator.value: Which value or action?
calculator.kind: Which kind?
calculator.lock: Is it in a locked pair?
calculator.add: Add a card
calculator.undo: Undo
calculator.done: Done
calculator.loose: No
calculator.locked: Yes, with a {card}
score.total: "Score: {n}"
score.good-call: "{n}: a good call!"
score.failed-call: "Failed call: {n} + {penalty}"
score.eclipse: "Eclipse: {n}, not {without}"
score.lone-rainbow: A lone Rainbow counts 0
score.other-rainbow-paired: Spare Rainbow counts 0
score.several-rainbows: Unpaired Rainbows count
score.pairs: A pair counts 0
score.action: An action counts 10
turn: Your turn
turn.last: Your last turn
turn.coach: Take a discard to add one
turn.must-draw: You must draw this time
place: "You hold: {card}"
end-turn: Is yours the lowest?
move.draw: Draw a card ({n} left)
move.take: Take the {card}
move.discard: Discard it
move.add: Add it
move.swap: "Swap with card #{place}"
move.use: Use {card}
move.decline: Decline
move.go-on: Play on
move.call: Call Num Win!
point.give: Which do you give?
point.player: Whose card?
point.card: Which card?
point.pair-player: Who has its pair?
point.pair-card: Point at its pair
point.mine: One of mine
point.own-place: "My card #{place}"
point.place: "Card #{place}, {who}"
point.another: Another player
peek.look-away: "Everyone else: look away!"
peek.card: "Card #{place} is: {card}"
window: Grab it?
window.card: "Discarded: {card}"
reveal: Round over
reveal.filled: Combos are filled to five
did.drew: draws a card
did.took: takes the {card}
did.discarded: discards it
did.added: "adds it as card #{place}"
did.swapped: "swaps it with card #{place}"
did.swiped: "Swipe: trades #{place} for"
did.flipped: "Flip: looks at"
did.revealed: "Quantum: turns over"
did.flashed: "Flash: throws away"
did.declined: declines the {card}
did.grabbed: grabs the {card}
did.right-grab: A pair! It is locked with
did.wrong-grab: It does not pair with
did.target: "card #{target} of {whose}"
did.target.own: "their own card #{target}"
did.penalty: takes a penalty card
did.barred: and may not call this turn
did.refilled: draws back up to two
did.deck-ran-out: The deck is empty

# Learning
lesson.buttons: The buttons
lesson.seat: Press your own button. It means “me”, or “next”.
lesson.big: The big one means OK. Hold it 2 s to pause.
lesson.example: "{sum} = {n}"
lesson.goal: Make the target
lesson.goal.how: Use only + and −
lesson.lay: Lay it face down
lesson.lay.how: "+ up top, − below"
lesson.double: The Double
lesson.double.how: "Sideways: added twice"
lesson.slap: Done? Slap!
lesson.slap.seconds: 5 s
lesson.slap.how: The big button leaves everyone five seconds.
lesson.claim: After the BOOM
lesson.claim.how: Press your button when your calculation shows.
lesson.claim.alone: Alone, you enter it first.
lesson.claim.best: The best one scores 10.
lesson.combo: Five cards, low
lesson.combo.how: A pair counts 0
lesson.special: Rainbow, Shadow
lesson.special.how: Shadow needs a Rainbow
lesson.alone: "A lone Rainbow: 0"
lesson.alone.how: An action counts 10
lesson.turn: Your turn
lesson.turn.draw: Draw a card, then swap or discard it.
lesson.turn.take: Or take the discard, then swap or add it.
lesson.actions: Discarding an action
lesson.swipe: "Swipe: trade a card"
lesson.flip: "Flip: see one of yours"
lesson.quantum: "Quantum: reveal a card"
lesson.flash: "Flash: discard a rival’s"
lesson.call: The call
lesson.call.how: Five cards, and lowest? Call! If not, it costs 15.
lesson.referee: With real cards
lesson.referee.deal: Deal two each, face down.
lesson.referee.box: The box judges the grabs, and keeps the score.
lesson.grab: The grab
lesson.grab.how: A discard pairs with yours? Press first!
drill.yours: Yours
drill.wait: Press when they pair
drill.right: "A pair: locked, 0 points!"
drill.wrong: "No pair: a penalty card"
drill.shadow: "No: that is a Shadow"

# Spoken
voice.hand: Pick up {cards}.
voice.target: "Target: {n}."
voice.winners: The winners are {who}!
voice.winners#1: The winner is {who}!
bonus.x2.means: "Bonus: double points."
bonus.plus5.means: "Bonus: five more points."
bonus.plus10.means: "Bonus: ten more points."
bonus.flat8.means: "Bonus: eight points for any listed solution."
bonus.other15.means: "Bonus: fifteen points for any other calculation."
bonus.consolation5.means: "Bonus: five points for any other calculation."
bonus.first-x3.means: "Bonus: triple points for the first solution."

# The simulator
sim.space: Space
sim.keys: "Space: the big button     1-6: the seats     P: pause, menu     Q: quit     Or click."
sim.terminal-keys: "Space: big button   1-6: seats   P: pause, menu   Q: quit"
sim.too-small: Enlarge this to {columns}×{lines}

# Printed
print.add: "+ in the upper row"
print.subtract: − in the lower row
print.double: "Double: sideways"
print.rainbow: RAINBOW
print.shadow: SHADOW
print.buttons: The buttons
print.buttons.how: >-
  Your own button means “me” or “next”. The big button means OK. Hold it for two seconds to pause;
  while the fuse burns, hold your own instead.
print.tap-boom: Tap & Boom
print.tap-boom.round: >-
  Pick up the cards that the box names. It then shows a target and lights the fuse. Lay a
  calculation face down that makes the target, or comes as close below it as you can. Once you are
  done, slap the big button, and everyone has five seconds left. At the BOOM, hands off.
print.tap-boom.lay: >-
  Use only + and −, in two terms or more, with at most 3 cards on Easy, 4 on Medium and 5 on Hard.
  Added cards go in the upper row, and subtracted cards in the lower. One added card may lie
  sideways: this is the Double, which is added twice and counts as one card.
print.tap-boom.claim: >-
  Turn your cards over. The box shows the five best solutions: press your button at yours. They
  score 10, 8, 6, 4 and 2, and any other valid calculation scores 1. Three rounds have a bonus.
  The highest total after ten rounds wins.
print.tap-boom.order: >-
  Closest to the target is best, then fewest cards, then smallest values. On Medium and Hard, some
  targets cannot be made exactly.
print.num-win: Num Win
print.num-win.goal: >-
  Build the combo of five cards with the fewest points. Deal two cards each, face down and unseen,
  and turn one card to start the discard pile. The lowest total after five rounds wins.
print.num-win.turn: >-
  On your turn, draw from the deck, then discard that card or swap it with one of yours. Or take
  the top discard, unless it is an action, then swap it or add it as your 3rd, 4th or 5th card.
print.num-win.actions: >-
  An action works when you discard it. Swipe: trade a face-down card for one of an opponent’s.
  Flip: look at one of yours. Quantum: reveal anyone’s card. Flash: discard an opponent’s card.
  Whoever is left with fewer than two cards draws back to two.
print.num-win.grab: >-
  When a number is discarded, the first to press may grab it, and points at anyone’s card of the
  same value. If they pair, both join the grabber’s combo, face up and locked. If not, the grabber
  takes a penalty card: face down after pointing at an opponent’s; face up, with no call this turn,
  after pointing at their own. A Shadow pairs only with a Rainbow.
print.num-win.call: >-
  With five cards or more, call Num Win at the end of your turn or after a right grab. The others
  have one last turn, then everyone fills up to five and turns over. If anyone scores less than
  you, add 15 points.
print.num-win.score: >-
  A card counts its value, an action 10, and a pair 0. A single unpaired Rainbow counts 0, unless
  an unpaired Shadow eclipses it and no other Rainbow is paired. Two or more unpaired Rainbows
  count their values.
