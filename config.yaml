# tapboom's settings, each at its default. Any line may be left out. Indent with spaces, not tabs.
language: auto              # en or fr; auto is the system's language, or else en
display: auto               # auto (whatever is plugged in), oled or hdmi
buzzer: passive             # passive, passive-low, active, active-low or none
names: []                   # by seat, such as [Red, Blue]; 16 letters at most
phones: no                  # yes lets phones on your network join, by a code on the screen
host_code: none             # 6-32 letters or digits; typed on a phone, it opens the menus to it

wifi:                       # for phones, on an installed box; left alone, the Pi's Wi-Fi is untouched
  country: none             # two letters, such as FR; with none set anywhere, a Pi's Wi-Fi is off
  network: none             # your home network's name, in single quotes
  password: none            # its password, in single quotes
  hotspot: no               # yes makes the box a network of its own, and switches phones on
  hotspot_password: auto    # auto (it is on the screen), or 8-20 letters or digits

pins:                       # BCM numbers; each button goes between its pin and ground
  library: gpiod            # gpiod, lgpio or rpi-gpio
  buttons: normally-open    # normally-open, or normally-closed: a press opens the switch
  lamps: active-high        # active-high, or active-low: a lamp lights while its pin is low
  tap: 17                   # the big button, or none
  tap_lamp: 27              # its lamp, or none
  buzzer: 12                # the buzzer
  seats: [4, 5, 6, 22, 23, 26]              # up to six seat buttons; [] if none is wired
  # seat_lamps: [13, 16, 18, 19, 20, 21]    # one a seat, or []; left out, it shrinks to the seats

oled:
  driver: ssd1306           # ssd1306, ssd1309 (2.42" panels) or sh1106 (most 1.3" panels)
  address: 0x3c             # 0x3c or 0x3d; a panel at the other shows the same picture
  rotate: 0                 # 0, or 180 for a panel that is mounted upside down

tv:
  size: auto                # auto (the screen's own, up to 1080p), or such as 1280x720
  margin: 5                 # percent of each edge that the TV may crop, 0-15; 0 suits a monitor
  far_side: no              # yes repeats the target upside down, for a screen lying on the table

sound:
  mute: no                  # yes silences the buzzer and the speaker
  volume: 5                 # 1-5
  voice: yes                # call the cards, the target, the turns and the winner; needs a speaker
  read_aloud: no            # yes speaks every screen and menu too
  device: auto              # auto (the TV or a USB speaker), none, or part of a sound card's name

idle:
  dim: 120                  # seconds with no press before the picture dims and moves; 1-86400
  blank: 600                # seconds with no press before it goes dark; 1-86400

tap_boom:
  rounds: 10                # 1-30
  seconds: {easy: 30, medium: 45, hard: 60}    # 5-600
  impossible_rounds: yes    # no gives every target an exact solution
  fuse: yes                 # no lets a round last until someone slaps
  slap: yes                 # no forbids it; with no fuse either, the big button ends the round
  slap_after: 0             # seconds at the start of a round in which no slap counts; 0-600

num_win:
  rounds: 5                 # 1-30
  rainbow: eclipse          # eclipse, or no-eclipse: a lone Rainbow always counts 0
  pace: normal              # on screen: slow, normal or fast

training:
  puzzles: 10               # in a sitting; 1-30

head_start:
  seat: none                # a child's seat, 1-6, or none; it shows in their Aids
  points: 10                # 1-99, in that seat's favour

start:                      # empty: as last played. Or any of {game: tap-boom, level: easy, players: 4}
