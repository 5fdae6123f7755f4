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
  Turn your cards over. The box lists the five best solutions: press your button once for the 1st,
  twice for the 2nd, and so on. They score 10, 8, 6, 4 and 2. Any other valid calculation, a sixth
  press, scores 1. The highest total after ten rounds wins.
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
print.tap-boom.bonus: >-
  Three rounds have a bonus. Most are announced with the cards. A secret one is told at the BOOM,
  and pays more for a calculation that is not listed, so always lay one.
print.example: "An example"
print.tap-boom.example: >-
  The cards are {hand}, and the target is {n}. These four calculations are all exact. The Double
  wins, because it uses only one card.
print.num-win.example: >-
  This combo scores {n}. The two 7s are a pair, and count 0. The Rainbow would count 0, but the
  Shadow eclipses it: 9 + 4 + 2.
print.worksheet: "Tap & Boom on paper: {level}"
print.worksheet.how: >-
  Make each target with + and −, using at most {n} of its cards. One card may be added twice. The
  fewer cards you use, the more you score.
print.worksheet.impossible: >-
  Some targets are impossible: get as close as you can, without going over.
print.answers: "Answers: {level}"
print.answers.how: >-
  The order of the terms does not matter. Any other valid calculation scores 1.
print.answers.target: "Target {n}"
print.answers.impossible: "Target {n}: impossible"
print.training: "{who}, step {n}: {step}"
print.training.any: Write your calculation on the line. Any that makes the target is right.
print.training.how: >-
  Make each target with + and −, using at most {n} of its cards. One card may be added twice.
print.training.answers: >-
  Every calculation listed is right, with its terms in any order.
