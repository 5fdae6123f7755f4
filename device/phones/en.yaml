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
page.is-away: "Away: {n}"
page.is-late: "Waiting to play: {n}"
page.names: Who sits at the buttons
page.people: Rename or remove someone
page.save: Save
page.move: Change seats
page.stand: Give up this place
page.lost: Looking for the box…
page.stalled: The box is not answering.
page.stalled.wifi: Is it on, and is this phone on the same Wi-Fi?
page.stalled.name: Try {n}
page.stalled.browser: Or open this page in another browser.
page.your-turn: Over to you
page.scroll: Scroll to see the rest.
page.sound: Tap anywhere for sound.
page.seconds: "{n} seconds left"
page.card: Card {n}
page.face-down: face down
page.gap: empty
page.locked: locked
page.marked: marked
page.wrong: not a pair
page.rainbow: Rainbow
page.shadow: Shadow
page.unused: not used
page.add: added
page.subtract: subtracted
page.double: doubled
page.out: out
too-old: This browser is too old to play.
too-old.needs: It takes iOS 15 or later, or a recent Chrome or Firefox, with JavaScript on. You can still play on a button.
refused.code: That is not the code.
refused.code-is-out: A host was removed, so this code now needs a yes at the box.
refused.wait: Try again in {n} s.
refused.name: A name has 1 to {n} letters.
refused.taken: "{who} already has a seat."
refused.name-in-use: Someone is already called {who}.
refused.at-phone: "{who} is on a phone. Remove the phone first."
refused.full: Every seat is taken.
refused.not-now: Not now.
refused.host: The box did not say yes.
refused.nobody: With no big button and no host, nobody can say yes. Use the host’s code, which you set as host_code in the settings file.
refused.removed: This phone has been removed.
