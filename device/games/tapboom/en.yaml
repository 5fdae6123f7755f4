# Everywhere
seconds.tenths: "{seconds}.{tenths} s"
title: Tap & Boom
tile: Make the target before the BOOM

# What the buttons do
hint.go: go
hint.ready: ready
hint.hold-pause: "hold: pause"
hint.hold-pause#long: hold it to pause
hint.wait: wait!
hint.slap: slap!
hint.all-done: all done
hint.all-done#long: everyone is done
hint.use: "+ − ×2"
hint.use#long: "+ − or ×2"
hint.next-card: next
hint.next-card#long: next card
hint.check: check
hint.again: try again
hint.claim: "3rd? Press 3×"
hint.claim#long: 3 presses for the 3rd
hint.change: change
hint.fix: fix
hint.confirm: confirm
hint.sure: yes, sure

# Menus
choose.rivals: With rivals
choose.rivals#long: With rivals, played by the box
rivals: Rivals
set.rounds: "Tap & Boom: {n} rounds"
set.rounds#1: "Tap & Boom: 1 round"
set.fuses: Length of the fuse
set.fuse.easy: "Easy fuse: {n} s"
set.fuse.medium: "Medium fuse: {n} s"
set.fuse.hard: "Hard fuse: {n} s"
set.impossible_rounds: "Impossible rounds: {value}"
set.fuse: "Play with a fuse: {value}"
set.slap: "Slaps allowed: {value}"
set.slap_after: No slap before {n} s
set.slap_after#0: Slap at any time
set.slap_after#long: No slap in the first {n} seconds
set.slap_after#0#long: Slap at any time
records.slap: Fastest slap

# A round
hand.pick-up: Pick up; use {n} at most
hand.pick-up#long: Pick up these cards. You may use up to {n} of them.
hand.double: Up to {n}; Double allowed
hand.double#long: "Pick up these cards. Use up to {n}. One may count twice: the Double."
bonus.x2: BONUS ×2
bonus.plus5: BONUS +5
bonus.plus10: BONUS +10
bonus.flat8: FLAT 8
bonus.other15: OTHER 15
bonus.consolation5: CONSOLATION 5
bonus.first-x3: FIRST ×3
bonus.other15.told: "OTHER 15: 15 points"
bonus.other15.told#long: "OTHER 15: any valid calculation off the list scores 15."
bonus.consolation5.told: "CONSOLATION: 5 points"
bonus.consolation5.told#long: "CONSOLATION 5: any valid calculation off the list scores 5."
round.coach: Lay it, then slap!
round.coach#long: Lay your calculation, then slap the big button.
round.double: A card may count twice
round.double#long: "Try a Double: one card, sideways, is added twice."
round.too-early: Wait {n} s to press
round.too-early#long: The big button is off for the first {n} seconds.
round.slapped-by: "{who} slaps!"
round.slapped-by#long: "{who} slaps! Five seconds left."
round.lay: Tap a card once for +, twice for −, three times for ×2.
round.clear: Take them all back
boom: BOOM
boom.hands-off: Hands off!
boom.hands-off#long: Hands off! Turn your calculations over.
boom.secret: Not listed? Secret bonus!
boom.secret#long: Hands off! This round had a secret bonus.
more-time: "Only {who} go on"
more-time#1: "Only {who} goes on"
more-time#long: "Hands off, and keep it face down! Only seats {who} go on."
more-time#1#long: "Hands off, and keep it face down! Only {who} goes on."
more-time.press: "{who}: done?"
more-time.press#1: "{who}: done? Press"
more-time.press#long: "Seats {who}: press your button when you are done."
more-time.press#1#long: "{who}, press your button when you are done."
more-time.done: I am done
turned: Cards up!
enter: You laid…
enter#long: What did you lay?
enter.how: How did you use it?
enter.how#long: Did you add this card, subtract it or double it?
enter.nothing: Nothing laid
enter.nothing#long: No card was laid.
enter.too-short: It takes two terms
enter.too-short#long: A calculation takes two terms or more.
enter.too-many-cards: Too many cards
enter.too-many-cards#long: Too many cards for this level.
enter.two-doubles: Only one Double
enter.two-doubles#long: Only one card may be doubled.
enter.below-one: The result is below 1
enter.below-one#long: The result must be 1 or more.
enter.no-claim: No claim
target: Target {n}
target.missed: "{n}: no exact solution"
target.missed#long: "{n} had no exact solution"
other: Other valid calculation
other#long: Any other valid calculation
claim.none: None
claim.1st: 1st
claim.2nd: 2nd
claim.3rd: 3rd
claim.4th: 4th
claim.5th: 5th
claim.other: Other
claims.how: Laid the 2nd? Press twice
claims.how#long: Press your button once for the 1st, twice for the 2nd, and so on.
claims.tap: Tap the one that you laid
claims.tap#long: Tap the calculation that you laid.
claims.nothing: I laid nothing
overrule: "{who} laid this"
overrule#long: "The box checked what {who} laid. Overrule it?"
overrule.no: Keep the score
overrule.no#long: No, keep the score
overrule.yes: "We all agree: {place}"
claims.check: Is that right?
claims.check#long: Is everyone on the right line?
claims.silent: None for {who}?
claims.silent#1: No claim for {who}?
claims.silent#long: No claim for seats {who}?
claims.silent#1#long: No claim for {who}?
yours: Yours is {place}
yours#long: Your calculation comes {place}.
yours.best: Yours is the best!
yours.best#long: Yours is the best there is!
yours.exact: "Exact: it counts as 1st"
yours.exact#long: Yours is exact, so it counts as the 1st.
yours.other: Yours makes {n}
yours.other#long: Yours makes {n}. It is valid, but not on the list.
why.other: Even above the target
why.other#long: It counts even if it goes above the target.
why.exact: "{who}: exact, {points}"
why.exact#long: "Exact is first for {who}: {points}"
why.closer: The {place} is closer
why.closer#long: The {place} is closer to the target.
why.fewer_cards: The {place} has fewer cards
why.fewer_cards#long: The {place} uses fewer cards.
why.smaller_sum: The {place} has lower cards
why.smaller_sum#long: The {place} uses smaller cards.
why.smaller_cards: The {place} peaks lower
why.smaller_cards#long: The {place} avoids the highest of these cards.
why.fewer_terms: The {place} has fewer terms
why.fewer_terms#long: The {place} has fewer terms.
why.fewer_minus: The {place} subtracts less
why.fewer_minus#long: The {place} has fewer subtractions.
why.bigger_use: The {place} adds higher cards
why.bigger_use#long: The {place} adds or doubles a higher card.

# Learning
lesson.example: "{sum} = {n}"
lesson.goal: Make the target
lesson.goal.how: Use only + and −
lesson.goal.how#long: Add and subtract your cards, without going over.
lesson.lay: Lay your calculation
lesson.lay.how: "+ up top, − below"
lesson.lay.how#long: Added cards go on top, and subtracted cards below.
lesson.hide: Keep it face down
lesson.hide.how: Turn it over at the BOOM
lesson.hide.how#long: Nobody may see it until the BOOM. Then everyone turns theirs over.
lesson.double: The Double
lesson.double.how: "Sideways: added twice"
lesson.double.how#long: One card may lie sideways, to be added twice.
lesson.slap: Done? Slap!
lesson.slap.seconds: 5 s
lesson.slap.how: The big button leaves everyone five seconds.
lesson.slap.tap: Your slap leaves everyone five seconds.
lesson.slap.tap#long: Tap Slap when you are done. It leaves everyone five seconds.
lesson.best: The best scores 10
lesson.best.how: Closest, then fewest cards
lesson.best.how#long: The closest is best, then the fewest cards. A Double is one card.
lesson.claim: Claim yours
lesson.claim#long: After the BOOM, find yours
lesson.bonus: Bonuses
lesson.bonus.how: Some are secret!
lesson.bonus.how#long: "Some are secret, and pay for any calculation: always lay one!"
exercise.add: Add two cards
exercise.add#long: "Your turn: add two cards to make the target."
exercise.subtract: Subtract one card
exercise.subtract#long: This time, you need to subtract a card.
exercise.double: Use a Double
exercise.double#long: "Use a Double: one card, added twice."
exercise.fewest: Find the best way
exercise.fewest#long: There are several ways. Find the best one.
exercise.impossible: Impossible! Get close
exercise.impossible#long: Some targets are impossible. Get as close as you can.
exercise.over: "{n} goes over: only 1 pt"
exercise.over#long: That makes {n}. Going over the target scores only 1.
exercise.short: "{n}: you can get closer"
exercise.short#long: That makes {n}. You can get closer.
exercise.too-many: Exact, but fewer cards win
exercise.too-many#long: Exact, but fewer cards win, and a Double counts as one.
exercise.right: Well done!
exercise.closest: Yes! {n} is the closest
exercise.closest#long: Well done! Nothing is exact, so {n} is the closest you can get.
exercise.answer: "Best: {sum} = {n}"
exercise.answer#long: The best answer is {sum} = {n}.

# Spoken
voice.hand: Pick up {cards}.
voice.target: "Target: {n}."
bonus.x2.means: "Bonus: double points."
bonus.plus5.means: "Bonus: five more points."
bonus.plus10.means: "Bonus: ten more points."
bonus.flat8.means: "Bonus: eight points for any listed solution."
bonus.other15.means: "Bonus: fifteen points for any other calculation."
bonus.consolation5.means: "Bonus: five points for any other calculation."
bonus.first-x3.means: "Bonus: triple points for the first solution."

# Aids and awards
aid.exact: "Exact is first: {value}"
aid.exact#long: "Any exact answer is first: {value}"
aid.time: "More time: {value}"
aid.seconds: "{n} s"
award.firsts: Best solution {n} times
award.firsts#1: Found the best solution
award.answered: Answered every round
