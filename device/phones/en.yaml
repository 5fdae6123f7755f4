# On the box
phones.title: Phones
phones.show-code: Show the code
phones.new-code: Change the code
phones.remove: Remove {who}
phones.keep: No, keep this phone
phones.do-remove: Yes, remove it
phones.same-wifi: Be on the same Wi-Fi as the box.
phones.scan: Scan the code, or type the address.
phones.wait: No network yet
phones.wait#long: The box is not on a network yet.
phones.hotspot: "Own Wi-Fi: {value}"
phones.hotspot#long: "The box’s own Wi-Fi: {value}"
phones.to-hotspot: Start its own Wi-Fi?
phones.to-hotspot#long: Leave the home Wi-Fi for the box’s own?
phones.to-home: Back to home Wi-Fi?
phones.to-home#long: Go back to the home Wi-Fi?
phones.switch: Yes, switch
phones.switch#long: Yes, and every phone joins again
phones.table: The table
phones.number: Phone {n}
phones.asks: "Host: {who}?"
phones.asks#long: May {who} be a host?
phones.refuse: "No"
phones.approve: Yes, open the menus
phones.approve#long: Yes, open the menus to it

# On the page
page.code: Code
page.code.where: Type the code on the box’s screen.
page.enter: Come in
page.who: Who are you?
page.new-name: A new name
page.sit: Play
page.be-table: Lie in the middle, as the table
page.table: The table
page.be-host: Ask to be a host
page.host: Host
page.host-code: The host’s code
page.host-only: The menus are for the box and its host.
page.asking: Say yes at the box. This is phone {n}.
page.more: Phones and seats
page.close: Back to the game
page.invite: Invite someone
page.new-code: Change the code
page.phones: Phones
page.remove: Remove
page.sure: Sure?
page.away: away
page.names: Who sits at the buttons
page.save: Save
page.move: Change seats
page.stand: Give up this place
page.lost: Looking for the box…
page.your-turn: Over to you
page.scroll: Scroll to see the rest.
page.watching: You are watching. To play, ask for Players in the pause menu.
page.sound: Tap anywhere for sound.
page.seconds: "{n} seconds left"
page.card: Card {n}
page.face-down: face down
page.gap: empty
page.locked: locked
page.marked: marked
page.rainbow: Rainbow
page.shadow: Shadow
page.unused: not used
page.add: added
page.subtract: subtracted
page.double: doubled
page.out: out
page.no.code: That is not the code.
page.no.wait: Try again in {n} s.
page.no.name: A name has 1 to {n} letters.
page.no.taken: "{who} already has a seat. A host can remove the other phone."
page.no.full: Every seat is taken.
page.no.not-now: Not now.
page.no.host: The box did not say yes.
page.no.removed: This phone has been removed.
