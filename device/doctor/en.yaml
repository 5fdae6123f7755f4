# Every text is wrapped, so only the titles and the topics must be short.
doctor.fault: "Fault: {topic}"
doctor.note: "Note: {topic}"
doctor.ok: "OK: {topic}"
doctor.cure: To mend
doctor.faults: "{n} faults found. They come first, each with its cure."
doctor.faults#0: No fault found. The next pages say what was checked.
doctor.faults#1: 1 fault found. It comes first, with its cure.

doctor.topic.backup: backup
doctor.topic.board: board
doctor.topic.buzzer: buzzer
doctor.topic.library: pin library
doctor.topic.network: network
doctor.topic.permissions: permissions
doctor.topic.pins: pins
doctor.topic.power: power
doctor.topic.saves: saves
doctor.topic.service: service
doctor.topic.settings: settings
doctor.topic.sound: sound
doctor.topic.speaker: speaker
doctor.topic.tv: large screen
doctor.topic.usb: USB buttons
doctor.topic.versions: versions
doctor.topic.voice: voice
doctor.topic.wiring: wiring

doctor.boot-config: end config.txt with '[all]' and '{line}', and reboot
doctor.games: "{n} games"
doctor.games#1: 1 game
doctor.reflash: make a backup, copy it to a computer, flash the card again with the latest image, and copy the backup onto it

doctor.backup.none: there is none in {folder}
doctor.backup.restart: restart the box
doctor.backup.waits: "{file} is not restored yet"
doctor.backup.whole: "{file} is whole, and holds {games}"

doctor.board.good: "{model}, with its header on gpiochip{chip}"
doctor.board.no-header: "{model} shows no GPIO header that tapboom knows"
doctor.board.other: this is not a Raspberry Pi
doctor.board.no-pins: "no pins are used, so it needs no Raspberry Pi"
doctor.board.use: use a Zero 2 W, 3, 4 or 5, with Raspberry Pi OS's own kernel

doctor.buzzer.conducts: it conducts from power-on until the box has started
doctor.buzzer.good: "{kind}, on GPIO{pin}; the menu's button test sounds it"

doctor.config.correct: correct line {line}, and restart the box; until then {meanwhile}
doctor.config.defaults: the defaults
doctor.config.good: "{file} is good"
doctor.config.last-good: the box runs on its last good settings
doctor.config.no-start: the box cannot start
doctor.config.put: put a readable settings file there, and restart the box; until then {meanwhile}
doctor.config.unread: "{file}: {cause}"
doctor.config.wrong: "{file}, line {line}: {cause}"

doctor.i2c.fast: on, at {speed} kHz
doctor.i2c.forbidden: no permission to open {bus}
doctor.i2c.off: "it is off: there is no {bus}"
doctor.i2c.on: on; the device tree does not give its speed
doctor.i2c.slow: on, but at {speed} kHz, so the OLED lags

doctor.library.both: RPi.GPIO and rpi-lgpio are both installed, and provide the same module
doctor.library.deaf: RPi.GPIO is reported not to detect presses on Linux 6.6 and later
doctor.library.empty: the lgpio module at {place} is an empty placeholder
doctor.library.exact: "{name}; the kernel stamps each press"
doctor.library.inexact: "{name}; presses are stamped on arrival, so close races are less exact"
doctor.library.no-import: "lgpio cannot be imported: {cause}"
doctor.library.pi-5: "{name} does not work on a Pi 5"
doctor.library.polls: lgpio polls the buttons all the time
doctor.library.shut: "{name} cannot open gpiochip{chip}: {cause}"
doctor.library.silent: "the buzzer is silent: {cause}"
doctor.library.tones: "{name} makes the buzzer's tones"
doctor.library.use-gpiod: "set 'library: gpiod' under 'pins:'"

doctor.network.good: the box is at {address}
doctor.network.join: "name your Wi-Fi under 'wifi:' in tapboom.yaml, choose Own Wi-Fi in the phones' menu, or plug in a cable"
doctor.network.none: the box is on no network, so phones cannot reach it

doctor.oled.answers: answers at {address}; if it shows noise, it is not an {chip}
doctor.oled.no-import: "its library does not load: {cause}"
doctor.oled.silent: no answer at {address} or {other}
doctor.oled.spi: "{wires}; many of these come set for SPI, and need changing as their back says"
doctor.oled.turned: its picture is turned, for a panel that is mounted upside down
doctor.oled.wires: "check its wires: VCC to header pin 1, SDA to 3, SCL to 5 and GND to 9"

doctor.permissions.device: "{who} may not open {device} ({mode}, group {group})"
doctor.permissions.file: the service may not read {file}
doctor.permissions.good: "{who} may use the devices"

doctor.pins.big: the big button
doctor.pins.big-lamp: the big lamp
doctor.pins.busy: GPIO{pin} ({use}) is held by {who}
doctor.pins.button: seat {seat}'s button
doctor.pins.buzzer: the buzzer
doctor.pins.closed: "the buttons are normally closed: wire each by its COM and NC legs"
doctor.pins.free: all {count} are free
doctor.pins.lamp: seat {seat}'s lamp
doctor.pins.low: the lamps light while their pins are low
doctor.pins.ours: "{held} of {count} are held by {who}"
doctor.pins.release: switch off what uses it (often 1-Wire, SPI or I2S) in config.txt, and reboot, or move the wire to a free pin
doctor.pins.unknown: "gpiochip{chip} does not say who holds its pins: {cause}"

doctor.power.cure: use the Pi's official supply and a short cable, and give arcade lamps a supply of their own
doctor.power.dipped: the voltage has been too low since the Pi started
doctor.power.good: no under-voltage
doctor.power.good-now: no under-voltage at present
doctor.power.low: the voltage is too low
doctor.power.unknown: this system does not report under-voltage

doctor.saves.anew: restart the box, which begins anew, and restore a backup if you have one
doctor.saves.aside: a damaged file was set aside as {file}
doctor.saves.damaged: "{file} is damaged"
doctor.saves.empty: "{file} is empty, so its games are lost"
doctor.saves.forbidden: this user may not write in {folder}
doctor.saves.foreign: "{file} is not a tapboom save file"
doctor.saves.full: "{folder} is on a full card"
doctor.saves.good: "{games} in {folder}"
doctor.saves.in-ram: "{folder} is in RAM, so switching off loses it"
doctor.saves.newer: "{file} comes from a newer tapboom"
doctor.saves.next-overlay: from the next boot on, an overlay sends {folder} to RAM
doctor.saves.overlay: an overlay sends {folder} to RAM, so switching off loses it
doctor.saves.read-only: "{folder} is on a read-only card"
doctor.saves.reflash: copy any tapboom-backup.zip from the card to a computer, flash the card again, and copy the backup onto it
doctor.saves.ruined: the card's partition for the saves cannot be used, so nothing is saved
doctor.saves.set-aside: restart the box, which sets it aside and begins anew
doctor.saves.worn: "reboot; if it stays so, the card is worn: make a backup, and replace the card"

doctor.service.absent: not installed, so nothing starts at boot
doctor.service.disabled: it does not start at boot
doctor.service.failed: "it has failed: {cause}"
doctor.service.restarts: "restarts after a failure: {count}"
doctor.service.running: running, as process {pid}
doctor.service.starting: it is starting
doctor.service.stopped: it is stopped

doctor.sound.muted: it is muted
doctor.sound.unmute: in the box's menu, open Settings, then Sound

doctor.speaker.absent: no sound card is called {name}
doctor.speaker.auto: set sound.device to auto
doctor.speaker.buzzer-alone: none is in use; the buzzer plays alone
doctor.speaker.choose: set sound.device to one of {names}, or auto
doctor.speaker.forced: a screen that is forced on by 'video=' may have no sound
doctor.speaker.microphone: "{name} cannot play: it may be a microphone"
doctor.speaker.offer: for a speaker, set sound.device to one of {names}
doctor.speaker.others: "{first}; if it will not open, {others}"
doctor.speaker.plug: plug it in, or {choose}
doctor.speaker.silent: none is in use; with no buzzer, the box is silent

doctor.tv.absent: none is connected
doctor.tv.cable: check the cable, switch the TV on, on this input, and give the Pi 12 s to notice
doctor.tv.desktop: a desktop holds it, so the service cannot draw
doctor.tv.good: connected to {ports}
doctor.tv.libraries: SDL cannot draw without {names}

doctor.usb.again: teach the buttons again, when the box asks
doctor.usb.both: "{big} and {seats}"
doctor.usb.dark: the box may not light the lamps of {name}
doctor.usb.has: "{which} has {buttons}"
doctor.usb.missed: none is plugged in, and the settings leave buttons without a pin
doctor.usb.no-lamps: "{name} shows no lamps"
doctor.usb.none: none is plugged in
doctor.usb.press: "press one of its buttons: the box asks"
doctor.usb.seats: seats {seats}
doctor.usb.seats#1: seat {seats}
doctor.usb.unreadable: "{file} cannot be read: {cause}"
doctor.usb.untaught: "{which} has not been taught"
doctor.usb.will-take: "{which} will take the first free seats"

doctor.versions.missing: "missing: {names}"

doctor.voice.absent: espeak-ng is not installed
doctor.voice.recorded: the natural voice is in {folder}
doctor.voice.unrecorded: the natural voice has not been recorded in this language
doctor.voice.record: docs/voice.md says how to record it
doctor.voice.good: espeak-ng speaks {voice}

doctor.who.box: the tapboom service
doctor.who.process: "{program} (process {pid})"
doctor.who.service: the service
doctor.who.stranger: another user's program
doctor.who.user: this user

doctor.wifi.country: "choose the country in the phones' menu, or write it, such as 'country: FR', under 'wifi:' in tapboom.yaml and restart the box"
doctor.wifi.home-instead: restart the box; if it fails again, use your home Wi-Fi or a phone's hotspot
doctor.wifi.mixed: the home Wi-Fi cannot be joined; it mixes WPA2 and WPA3, at which some Pis fail
doctor.wifi.name: check its name and capitals in tapboom.yaml, and restart the box; a Zero 2 W or Pi 3B sees only 2.4 GHz, which an iPhone calls Maximise Compatibility
doctor.wifi.no-dnsmasq: the box's own Wi-Fi needs dnsmasq, which is not installed
doctor.wifi.no-hotspot: the box's own Wi-Fi does not start
doctor.wifi.no-radio: this Pi shows no Wi-Fi radio
doctor.wifi.not-found: the home Wi-Fi is not in sight
doctor.wifi.not-joined: the home Wi-Fi is in sight, but cannot be joined
doctor.wifi.off: the Wi-Fi is switched off until it has a country
doctor.wifi.password: check its password in tapboom.yaml, and restart the box
doctor.wifi.radio: remove 'dtoverlay=disable-wifi' from config.txt, or plug in an adapter, and reboot
doctor.wifi.starting: it is still starting; look again in two minutes
doctor.wifi.wpa2-alone: if the password is right, set the router to WPA2 alone, or add {option} to the line in cmdline.txt and reboot
doctor.wifi.wpa2-too: if the password is right, let the router offer WPA2
doctor.wifi.wpa3: the home Wi-Fi cannot be joined; it takes only WPA3, which many Pis lack

doctor.wiring.simulated: the simulator has none to check
doctor.wiring.unknown: not checked, as the settings do not say what is wired where

# These cures need a shell. On the SD image, `doctor.reflash` takes their place.
doctor.shell.as-told: "{how}"
doctor.shell.find: stop it ('sudo tapboom doctor' may name it), or move the wire to a free pin
doctor.shell.gpiod: run 'sudo make install' again, or 'pip install --upgrade gpiod'
doctor.shell.i2c-on: run 'sudo make install', which switches it on, and reboot
doctor.shell.install-again: run 'sudo make install' again
doctor.shell.join: run 'sudo adduser $USER {group}', and log in again
doctor.shell.lgpio: run 'sudo apt install python3-lgpio', or the installer, which does
doctor.shell.log: read 'journalctl -u tapboom -b'
doctor.shell.mode: check its owner and mode, or try 'sudo tapboom doctor'
doctor.shell.move: move it away, and restart the box, which begins anew
doctor.shell.newer: install that version, or move the file away
doctor.shell.no-desktop: run 'sudo systemctl set-default multi-user.target', and reboot
doctor.shell.on-card: keep that folder on the card
doctor.shell.overlay: in 'sudo raspi-config', under Performance, switch the overlay off, and reboot
doctor.shell.owner: change its owner, or name another with --state-dir
doctor.shell.readable: make it readable by all; on the boot partition, remove the masks in /etc/fstab
doctor.shell.remove-both: remove both, then run 'sudo apt install python3-rpi-lgpio'
doctor.shell.remove-lgpio: remove it, with 'pip uninstall lgpio', and {then}
doctor.shell.remove-rpi-gpio: remove RPi.GPIO, and {then}
doctor.shell.replug: run 'sudo make install', and plug the set in again
doctor.shell.restart: mend any fault above, or {log}; then 'sudo systemctl restart tapboom'
doctor.shell.room: make room, as by 'sudo apt clean'
doctor.shell.rpi-lgpio: "run 'sudo apt install python3-rpi-lgpio', or set 'pins.library: gpiod'"
doctor.shell.run: run '{command}'
doctor.shell.sim: to play here, run 'tapboom sim'
doctor.shell.stop: stop that program, or move the wire to a free pin
doctor.shell.udev: "restore its udev rule: 'sudo apt install --reinstall raspberrypi-sys-mods udev'"
doctor.shell.upgrade: upgrade the system, with 'sudo apt full-upgrade'
doctor.shell.wifi-log: read 'journalctl -u tapboom-wifi -u NetworkManager'
