# The wires of the full box, for WireViz. `make kit` draws them, and lists them in docs/wiring.md.
# A cable's `type` is its line in docs/parts.md.
metadata:
  title: tapboom
options:
  fontname: DejaVu Sans
  mini_bom_mode: false

connectors:
  Pi:
    type: header
    pins: [11, 14, 7, 29, 31, 15, 16, 37, 39, 13, 33, 36, 12, 35, 38, 40, 32, 6, 2, 1, 9, 3, 5]
    pinlabels: [GPIO17, GND, GPIO4, GPIO5, GPIO6, GPIO22, GPIO23, GPIO26, GND,
      GPIO27, GPIO13, GPIO16, GPIO18, GPIO19, GPIO20, GPIO21, GPIO12, GND, 5 V, 3.3 V, GND, GPIO2, GPIO3]
    show_pincount: false
  ULN2803:
    type: on the breadboard
    pins: [1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 17, 16, 15, 14, 13, 12, 11, 10]
    pinlabels: [IN1, IN2, IN3, IN4, IN5, IN6, IN7, IN8, GND, OUT1, OUT2, OUT3, OUT4, OUT5, OUT6, OUT7, OUT8, COM]
    show_pincount: false
  Breadboard:
    type: four free rows
    pins: &i2c [VCC, GND, SDA, SCL]
    show_pincount: false
  OLED at seat 1: {type: address 0x3c, pins: *i2c, show_pincount: false}
  OLED at seat 4: {type: address 0x3d, pins: *i2c, show_pincount: false}
  Big button: &switch {pins: ["NO", COM], show_pincount: false}
  Seat 1 button: *switch
  Seat 2 button: *switch
  Seat 3 button: *switch
  Seat 4 button: *switch
  Seat 5 button: *switch
  Seat 6 button: *switch
  Big lamp: &load {pins: [minus, plus], show_pincount: false}
  Seat 1 lamp: *load
  Seat 2 lamp: *load
  Seat 3 lamp: *load
  Seat 4 lamp: *load
  Seat 5 lamp: *load
  Seat 6 lamp: *load
  Buzzer: *load

cables:
  Big switch: {type: Large spade lead, colors: [BU, BK], category: bundle}
  Seat switches: {type: Small spade lead, colors: [BU], wirecount: 6, category: bundle}
  Shared ground: {type: Daisy chain, colors: [BK], wirecount: 6, category: bundle}
  Driver inputs: {type: Jumper wire, colors: [YE], wirecount: 8, category: bundle}
  Driver supply: {type: Jumper wire, colors: [BK, RD], category: bundle}
  Big light: {type: Large spade lead, colors: [OG, RD], category: bundle}
  Seat lights: {type: Small spade lead, colors: [OG], wirecount: 6, category: bundle}
  Shared 5 V: {type: Daisy chain, colors: [RD], wirecount: 6, category: bundle}
  Sound: {type: Jumper wire, colors: [VT, RD], category: bundle}
  I2C bus: &bus {type: Jumper wire, colors: [BN, BK, GN, WH], category: bundle}
  First panel: *bus
  Second panel: *bus

connections:  # a line for each wire
  - [Pi: 11, Big switch: 1, Big button: "NO"]
  - [Pi: 14, Big switch: 2, Big button: COM]
  - [Pi: 7, Seat switches: 1, Seat 1 button: "NO"]
  - [Pi: 29, Seat switches: 2, Seat 2 button: "NO"]
  - [Pi: 31, Seat switches: 3, Seat 3 button: "NO"]
  - [Pi: 15, Seat switches: 4, Seat 4 button: "NO"]
  - [Pi: 16, Seat switches: 5, Seat 5 button: "NO"]
  - [Pi: 37, Seat switches: 6, Seat 6 button: "NO"]
  - [Pi: 39, Shared ground: 1, Seat 1 button: COM]
  - [Pi: 39, Shared ground: 2, Seat 2 button: COM]
  - [Pi: 39, Shared ground: 3, Seat 3 button: COM]
  - [Pi: 39, Shared ground: 4, Seat 4 button: COM]
  - [Pi: 39, Shared ground: 5, Seat 5 button: COM]
  - [Pi: 39, Shared ground: 6, Seat 6 button: COM]
  - [Pi: 13, Driver inputs: 1, ULN2803: 1]
  - [Pi: 33, Driver inputs: 2, ULN2803: 2]
  - [Pi: 36, Driver inputs: 3, ULN2803: 3]
  - [Pi: 12, Driver inputs: 4, ULN2803: 4]
  - [Pi: 35, Driver inputs: 5, ULN2803: 5]
  - [Pi: 38, Driver inputs: 6, ULN2803: 6]
  - [Pi: 40, Driver inputs: 7, ULN2803: 7]
  - [Pi: 32, Driver inputs: 8, ULN2803: 8]
  - [Pi: 6, Driver supply: 1, ULN2803: 9]
  - [Pi: 2, Driver supply: 2, ULN2803: 10]
  - [ULN2803: 18, Big light: 1, Big lamp: minus]
  - [ULN2803: 10, Big light: 2, Big lamp: plus]
  - [ULN2803: 17, Seat lights: 1, Seat 1 lamp: minus]
  - [ULN2803: 16, Seat lights: 2, Seat 2 lamp: minus]
  - [ULN2803: 15, Seat lights: 3, Seat 3 lamp: minus]
  - [ULN2803: 14, Seat lights: 4, Seat 4 lamp: minus]
  - [ULN2803: 13, Seat lights: 5, Seat 5 lamp: minus]
  - [ULN2803: 12, Seat lights: 6, Seat 6 lamp: minus]
  - [ULN2803: 10, Shared 5 V: 1, Seat 1 lamp: plus]
  - [ULN2803: 10, Shared 5 V: 2, Seat 2 lamp: plus]
  - [ULN2803: 10, Shared 5 V: 3, Seat 3 lamp: plus]
  - [ULN2803: 10, Shared 5 V: 4, Seat 4 lamp: plus]
  - [ULN2803: 10, Shared 5 V: 5, Seat 5 lamp: plus]
  - [ULN2803: 10, Shared 5 V: 6, Seat 6 lamp: plus]
  - [ULN2803: 11, Sound: 1, Buzzer: minus]
  - [ULN2803: 10, Sound: 2, Buzzer: plus]
  - [Pi: 1, I2C bus: 1, Breadboard: VCC]
  - [Pi: 9, I2C bus: 2, Breadboard: GND]
  - [Pi: 3, I2C bus: 3, Breadboard: SDA]
  - [Pi: 5, I2C bus: 4, Breadboard: SCL]
  - [Breadboard: VCC, First panel: 1, OLED at seat 1: VCC]
  - [Breadboard: GND, First panel: 2, OLED at seat 1: GND]
  - [Breadboard: SDA, First panel: 3, OLED at seat 1: SDA]
  - [Breadboard: SCL, First panel: 4, OLED at seat 1: SCL]
  - [Breadboard: VCC, Second panel: 1, OLED at seat 4: VCC]
  - [Breadboard: GND, Second panel: 2, OLED at seat 4: GND]
  - [Breadboard: SDA, Second panel: 3, OLED at seat 4: SDA]
  - [Breadboard: SCL, Second panel: 4, OLED at seat 4: SCL]
