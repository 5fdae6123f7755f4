# English. To add a language, copy each en.yaml in device/ under its two-letter code, and translate
# the right side. `key#1` is the form of `key` for n = 1. `key#long` is for a screen with room
# for it: only the OLED needs the clipped form. `voice` is espeak-ng's name for the language.

# Everywhere
language: English
voice: en
player: Player {seat}
bot: Bot {seat}
seat: Seat {seat}
big-button: Big button
round: Round {number}/{of}
round.slapped: Slapped!
round.slapped#long: Slapped! Five seconds left.
points: "{n} pts"
points#1: 1 pt
yes: yes
no: no
back: Back
confirm: Confirm
join: Join
leave: Leave
again: Enter again
again#long: Enter it again
fix: Fix the last round
level.easy: Easy
level.medium: Medium
level.hard: Hard

# What the buttons do
button.seat: Your button
button.big: Big button
button.hold: Hold it
hint.hold: "hold: {what}"
hold.coming: "Keep holding: {what}"
hold.step-back: step back
hold.name: my name
hint.ok: OK
hint.hands-off: wait
hint.next: next
hint.back: back
hint.done: done
hint.start: start
hint.menu: menu
hint.pause: pause
hint.join: join
hint.join-leave: join or leave
hint.press-to-join: press to join
hint.press-to-join#long: press it to join in
hint.me: me
hint.mine: mine
hint.mine#long: that’s mine
hint.skip: skip
hint.next-round: next round
hint.test: test

# Menus
choose: Choose a game
choose.level: "{game}, {level}"
choose.play: Play
practice: Practice
menu: Menu
pause: Pause
pause.resume: Resume
pause.end: End the game
next-round: Aids and house rules
next-round.title: Changed? No record
next-round.title#long: From the next round. A changed game sets no record.
next-round.aids: Aids
pause.more: More…
pause.more#long: "More: sound, check-up, power off"
end-game: End it for good?
end-game#long: End this game for good?
end-game.no: No, play on
end-game.no#long: No, carry on playing
end-game.yes: Yes, end it
end-game.yes#long: Yes, end the game
players: Players
players.ask: Press your button to play
players.ask#long: Press your own button to join the game
players.more: One more player, please
players.more#long: The game needs one more player
players.in: Everyone in? Press OK
players.in#long: Is everyone in? Then press the big button.
players.left: "{seat} is out: press to rejoin"
players.left#long: Seat {seat} has left the game. Press its button again to come back.
players.name: Hold yours to take a name
players.name#long: Hold your own button to choose a name, aids or a team.
late.how: "To join: pause, Players"
late.how#long: To join in, hold the big button, and choose Players.
late.several: "{n} people"
late.watch: "Waiting: {who}"
late.watch#long: "Waiting to play: {who}. Pause, and choose Players."
late.next: "Next round: {who}"
late.next#long: "Joining at the next round: {who}"
late.rematch: "Next game: {who}"
late.rematch#long: "Joining at the next game: {who}"
late.you.watch: You are watching until the next game. To play sooner, ask for Players in the pause.
late.you.next: You play from the next round.
late.you.rematch: This is the last round. You play in the next game.
bots.how-many: How many?
bots.how-many#long: How many bots?
bots.how-good: How good?
bots.how-good#long: How well do they play?
bots.none: None
bots.number: "{n} bots"
bots.number#1: 1 bot
power-off: Power off
power-off.ask: Power the box off?
power-off.no: No, stay on
power-off.yes: Yes, power off
goodbye: Goodbye
goodbye.unplug: Unplug in 20 seconds
goodbye.unplug#long: Wait 20 seconds, and then unplug the box
settings: Settings
sound: Sound
people: Names and teams
people#long: Names, aids and teams
house-rules: House rules
care: Tests and backup
set.language: "Language: {value}"
set.phones: "Phones: {value}"
phones.menu: Phones’ code and list
phones.join: Play on your phone
hotspot.join: 1. Join the Wi-Fi
hotspot.play: 2. Then play
hotspot.data: Turn mobile data off
country.title: Which country?
country.title#long: Which country is the box in? Its Wi-Fi must know.
country.other: Another country
country.code: Its code (Italy is IT)
country.code#long: The country’s two letters, such as IT for Italy
country.au: Australia
country.be: Belgium
country.ca: Canada
country.ch: Switzerland
country.fr: France
country.gb: United Kingdom
country.ie: Ireland
country.us: United States
set.mute: "Mute: {value}"
set.volume: "Volume: {value}/5"
set.voice: "Voice: {value}"
set.read-aloud: "Read aloud: {value}"
test: Test the buttons
test.button: "Button: {pin}"
test.pressed: Pressed! {pin}
test.lamp: "Lamp: {pin}"
test.buzzer: Buzzer
test.pin: "Pin: {pin}"
test.gpio: GPIO{pin}
test.no-pin: none
test.muted: The sound is muted
test.muted#long: The sound is muted in the settings
test.usb: USB
test.gpio-usb: GPIO{pin}, USB
test.together: "Together: {seats}"
test.spare: A spare button
test.spare#long: This button belongs to no seat
test.spare-hold: Hold 3 s to teach all
test.spare-hold#long: Hold it for 3 seconds to teach the buttons again
usb: USB buttons
usb.ask-big: Press it now
usb.ask-big#long: Press the button that you want as the big one
usb.ask-seat: Press its button
usb.ask-seat#long: Press the button of this seat
usb.taken: That one is taken
usb.no-more: no more seats
usb.buzz: Blue is the big button
usb.buzz#long: "Buzz!: red is your button, and blue is the big one"
records: Records
backup: Make a backup
backup#long: Make a backup of the saves
doctor: Check-up
doctor#long: Check-up of the box
job.wait: One moment…
job.failed: That did not work. Restart the box, and try again.

# Faults
fault.stuck: "{who} is stuck"
fault.stuck#long: "{who}: the button is stuck down, and is ignored until it comes up"
fault.wrong-leg: "{who}: wrong leg"
fault.wrong-leg#long: "{who} is wired to the wrong leg of its switch"
fault.chatters: "{who}: loose wire"
fault.chatters#long: "{who}: a wire seems to be loose, so the button is ignored"
fault.usb: Check the USB buttons
fault.not-saved: Game is not being saved
fault.not-saved#long: This game is not being saved, and will be lost if the box is switched off
fault.saves-lost: The old saves are lost
fault.set-aside: Damaged save set aside
fault.set-aside#long: The saved games were damaged. They have been set aside, and the box starts afresh
fault.config: "Config error: line {line}"
fault.config#long: Line {line} of the settings is wrong, so the last good ones are in use
fault.no-config: Config cannot be read
fault.no-config#long: The settings file was not used
fault.not-loaded: The game cannot be read
fault.not-loaded#long: This game cannot be read from the SD card
fault.phones: Phones cannot connect
fault.wifi: The Wi-Fi has failed
fault.power-off: Power off was refused
fault.power-off#long: Power off was refused by the system

# Standings
scores: Scores
scores.lowest: Low wins
scores.lowest#long: The lowest score wins
podium: The podium
podium.roll: And the winner is…
winner: "{who} wins!"
winner.tie: A shared win!
winner.rematch: Rematch
winner.another: Another game or level

# Learning
lesson.buttons: The buttons
lesson.seat: Press your own button. It means “me”, or “next”.
lesson.big: The big one means OK. Hold it 2 s to pause.
lesson.big#long: The big button means OK. Hold it for two seconds to pause.
lesson.phone: Your phone
lesson.tap: It shows what you can do. Tap to choose.
rules: How to play
rules.previous: Previous page
rules.next: Next
rules.close: Back to the game

# Spoken
voice.labelled: "{label}: {value}"
voice.sum: "{sum} {result}"
voice.place: "{who}, card {n}"
voice.rainbow: Rainbow {n}
voice.shadow: Shadow {n}
voice.added: plus {n}
voice.subtracted: minus {n}
voice.doubled: "{n}, doubled"
voice.best: "The best solution is {sum} {result}."
voice.leaders: "{who} share the lead."
voice.leaders#1: "{who} is in the lead."
voice.level: Everyone is level.
voice.winners: The winners are {who}!
voice.winners#1: The winner is {who}!

# What the screens add to a layout
chart.step: Step {n}
chart.percent: "{n}%"
target.label: Target
claims.waiting: Waiting
claims.none: No claim
deck: "Deck: {n}"
discard: Discard
in-hand: In play

phones.title: Phones
phones.show-code: Show the code
phones.new-code: Change the code
phones.off: Switch phones off
phones.remove: Remove {who}
phones.keep: No, keep this phone
phones.do-remove: Yes, remove it
phones.same-wifi: Be on the same Wi-Fi as the box.
phones.scan: Scan the code, or type the address.
phones.wait: No network yet
phones.wait#long: The box is not on a network yet.
phones.hotspot: "Own Wi-Fi: {value}"
phones.hotspot#long: "The box’s own Wi-Fi: {value}"
phones.country: "Wi-Fi country: {code}"
phones.to-hotspot: Start its own Wi-Fi?
phones.to-hotspot#long: Leave the home Wi-Fi for the box’s own?
phones.to-home: Back to home Wi-Fi?
phones.to-home#long: Go back to the home Wi-Fi?
phones.switch: Yes, switch
phones.switch#long: Yes, and every phone joins again
phones.table: The table
phones.number: Phone {n}
phones.claims: Is it {who}?
phones.claims-seat: Seat {seat} for {who}?
phones.claims-seat#long: Give seat {seat} to {who}?
phones.takes-seat: "{who}’s seat, points go to phone {n}"
phones.takes-seat#long: Phone {n} would take {who}’s seat, cards and points.
phones.takes-points: "{who}’s points go to phone {n}"
phones.takes-points#long: Phone {n} would take {who}’s name and points.
phones.takes-guests: Player {seat} loses it, and its cards and points
phones.takes-guests#long: Player {seat} would lose the seat, with its cards and points.
phones.hand-over: Yes, give the seat
phones.asks: "Host: {who}?"
phones.asks#long: May {who} be a host?
phones.refuse: "No"
phones.approve: Yes, open the menus
phones.approve#long: Yes, open the menus to it
