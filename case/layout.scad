// Where things go. The table is z = 0, seat 1 is towards -y, and the cables leave towards +y.

hair = 0.02;  // keeps two faces from lying in one plane
height = plate + skirt_height + slope_height;
foot_apothem = across_corners / 2 * cos(30);
lid_apothem = foot_apothem - slope_height * tan(lean);

// Each window serves its own seat and the two beside it.
WINDOWS = [1, 4];

assert(pi == "full" || pi == "zero", "pi must be \"full\" or \"zero\"");
assert(panels == 0 || panels == 1 || panels == 2, "panels must be 0, 1 or 2");
assert(dome / 2 + margin <= lid_apothem, "the dome does not fit on the lid");

function has_panel(seat) = search(seat, WINDOWS)[0] < panels;

module around_seat(seat) rotate(-60 * (seat - 1)) children();

// These four put z = 0 on the outer face, with +z out of the box. On a wall, +y is up the slope.
module at_dome() translate([0, 0, height]) children();

module on_wall(seat, rise)
    around_seat(seat) translate([0, -foot_apothem, plate + skirt_height])
        rotate([90 - lean, 0, 0]) translate([0, rise]) children();

module at_seat(seat) on_wall(seat, seat_rise) children();

module at_oled(seat) on_wall(seat, oled_rise) children();

module at_breadboard() translate([0, -25, plate]) children();

// Its power socket is against the back wall, and a full-sized Pi's USB end is in the corner.
module at_pi() {
    inside = foot_apothem - wall;
    rotate(180)
        translate([inside * tan(30) - 85 - pi_overhang, pi_overhang + gap - inside, plate + standoff])
            children();
}

module at_pi_screws()
    for (x = [0, 1], y = [0, 1])
        translate([pi_screw_inset + x * pi_screws.x, pi_screw_inset + y * pi_screws.y]) children();

module at_oled_screws()
    for (x = [-1, 1], y = [-1, 1]) translate([x * oled_screws.x, y * oled_screws.y] / 2) children();

// The corner at 120° is left to the Pi's sockets.
module at_posts()
    for (angle = [0, 60, 180, 240, 300]) rotate(angle) translate([across_corners / 2 - 8, 0]) children();

// The room that cables take: [corner, size] in the Pi's own frame.
plugs = [
    [[pi_sockets[0] - plug.x, -plug.z, -plug.x], [pi_sockets[1] - pi_sockets[0] + 2 * plug.x, plug.z, plug.x + plug.y]],
    if (pi == "full") [[pi_board.x, 0, 0], [plug.z + pi_overhang, pi_board.y, pi_usb.y + plug.x]],
];
