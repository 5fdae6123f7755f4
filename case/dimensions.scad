// Every dimension, in millimetres, with where it comes from. docs/verified.md names the sources.
// "Assumed" was checked against nothing, so measure your own part. "Chosen" is ours to choose.

// The box
across_corners = 216;  // chosen, for a 220 mm bed
skirt_height = 42;     // chosen: the upright part, which holds the Pi
slope_height = 90;     // chosen: the leaning part, which holds the seats' buttons and the OLEDs
lean = 20;             // chosen, in degrees: any more, and the buttons dip into the Pi's wires
wall = 3;              // chosen
lid = 4;               // chosen, to take a slap
plate = 3;             // chosen: the base
gap = 0.3;             // chosen: added to every hole that something goes through
margin = 3;            // chosen: around the dome

// The big button, which stands on the lid with its threaded stem through it
dome = 100;            // assumed: across its bezel. The other common size is 60.
dome_height = 0.4 * dome;  // assumed, and only for the picture
dome_hole = 24;        // assumed
dome_body = 40;        // assumed: a circle around its nut, its switch and their plugs
dome_depth = 60;       // assumed: from the top of the lid to the end of those plugs

// A seat's button: the short kind, with its switch and LED inside
seat_hole = 30;        // assumed
seat_bezel = 33.5;     // assumed
seat_nut = [36, 8];    // assumed: across, and thick
seat_depth = 35;       // assumed: from the outside of the wall to the end of its plugs
seat_rise = 23.5;      // chosen: up the slope to its centre

// The 2.42" I2C OLED. Other sellers' boards differ by several millimetres.
panels = 2;                        // or 1 or 0: a blank closes each window that has none
oled_rise = 67.5;                  // chosen: up the slope to the middle of its board
oled_board = [70.08, 48.04, 1];    // brineomatic
oled_glass = [62.64, 39.18, 4.29]; // brineomatic: 5.29 with the board
oled_window = [57.8, 29.76];       // brineomatic: the visible area
oled_pixels = [55.4, 27.78];       // brineomatic: the lit area
oled_window_rise = 3.1;            // brineomatic: worked out from where the pixels lie
oled_screws = [65.5, 43.3];        // brineomatic: scaled from a drawing, to 0.4
oled_hole = 3.2;                   // brineomatic: likewise
oled_back = 3;                     // assumed: the components behind the board
oled_plug = [11, 3, 22];           // assumed: four jumper wires, at its top edge
window_flare = [7, 2.5];           // chosen: how far the window widens, for the chairs at its sides
rib = [0.8, 12];                   // chosen: thickness and pitch of the window's ribs

// The 170-point breadboard that holds the lamps' driver
breadboard = [47, 35, 10];         // assumed

// The Pi, seen with its power socket towards you, from its near left corner
pi = "full";                       // or "zero"
pi_board = pi == "zero" ? [65, 30, 1.4] : [85, 56, 1.4];  // NopSCADlib: Zero, 3 and 4
pi_screws = [58, pi_board.y - 7];  // NopSCADlib
pi_screw_inset = 3.5;              // NopSCADlib
pi_hole = 2.75;                    // NopSCADlib
pi_header = [32.5, pi_board.y - 3.5];  // NopSCADlib: the middle of its 2 × 20 pins
pi_usb = [21, 15.6];               // NopSCADlib: the longest and the tallest socket at its end
pi_overhang = 2;                   // NopSCADlib: how far sockets stick out
pi_sockets = [6, 58];              // NopSCADlib: from the power socket to the last on that edge
pi_parts = 14;                     // assumed: the height of a cooler
pi_wires = 25;                     // assumed: the height of jumper wires on the header
pi_underside = 2;                  // assumed: solder and the card
plug = [3, 10, 40];                // assumed: a plug's reach past its socket's edges; height; length
standoff = 5;                      // chosen

// Screws, which cut their own thread
m2_pilot = 1.6;        // NopSCADlib
m25_pilot = 2.05;      // NopSCADlib
m3_pilot = 2.5;        // NopSCADlib
m3_clearance = 3.3;    // NopSCADlib
m3_head = 6;           // NopSCADlib: countersunk
