// The bought parts, as the room that each needs, and the places where two things want the same room.

ON_BASE = [["pi"], ["breadboard"]];
ON_SHELL = [["dome"], for (seat = WINDOWS) ["oled", seat], for (seat = [1 : 6]) ["button", seat]];
FITTINGS = concat(ON_BASE, ON_SHELL);

module fitting(which) {
    kind = which[0];
    seat = which[1];
    if (kind == "pi") at_pi() pi_with_cables();
    else if (kind == "breadboard") at_breadboard() breadboard_with_wires();
    else if (kind == "dome") at_dome() dome_button();
    else if (kind == "button") at_seat(seat) seat_button();
    else at_oled(seat) if (has_panel(seat)) oled(); else color("#b9a9e8") blank();
}

module down_to(depth, from = 0) translate([0, 0, -depth]) linear_extrude(depth - from) children();

module dome_button(nut = true) {
    color("#f0364f") translate([0, 0, hair]) rotate_extrude() intersection() {
        scale([dome / 2 - 4, dome_height]) circle(1);
        square(dome);
    }
    color("#222") {
        translate([0, 0, hair]) cylinder(d = dome, h = 12);
        down_to(dome_depth, -1) circle(d = dome_hole);
        if (nut) down_to(dome_depth, lid + hair) circle(d = dome_body);
    }
}

module seat_button(nut = true) color("#ffd23f") {
    translate([0, 0, hair]) cylinder(d = seat_bezel, h = 3);
    down_to(0, -7) circle(d = seat_hole - 5);
    down_to(seat_depth, -1) circle(d = seat_hole);
    if (nut) down_to(wall + seat_nut[1], wall + hair) circle(d = seat_nut[0]);
}

module oled() translate([0, 0, -wall - gap]) {
    behind = oled_glass.z + oled_board.z;
    color("#123") down_to(behind) square([oled_glass.x, oled_glass.y], center = true);
    color("#246") down_to(behind + oled_back, oled_glass.z + hair) difference() {
        square([oled_board.x, oled_board.y], center = true);
        at_oled_screws() circle(d = oled_hole, $fn = 12);
    }
    color("#222") translate([0, (oled_board.y - oled_plug.y) / 2 - hair])
        down_to(behind + oled_plug.z, behind) square([oled_plug.x, oled_plug.y], center = true);
}

// It is screwed in where an OLED would be, and lies against the wall.
module blank() {
    board = wall + gap + oled_glass.z + hair;
    down_to(board + hair, wall + hair) square([oled_glass.x, oled_glass.y], center = true);
    down_to(board + 1.6, board) difference() {
        square([oled_board.x, oled_board.y], center = true);
        at_oled_screws() circle(d = 2.4, $fn = 12);
    }
}

// A corner of each picture: its top edge, its left edge, and a point behind the two's meeting.
module pixels() for (seat = WINDOWS) if (has_panel(seat)) at_oled(seat)
    translate([-oled_pixels.x / 2, oled_window_rise + oled_pixels.y / 2, hair - wall - gap]) polyhedron(
        [[0, 0, 0], [oled_pixels.x, 0, 0], [0, -oled_pixels.y, 0], [0, 0, -5]],
        [[0, 1, 2], [0, 3, 1], [0, 2, 3], [1, 3, 2]]);

module breadboard_with_wires(wires = true) translate([0, 0, hair]) {
    color("#f4f1e8") linear_extrude(breadboard.z) square([breadboard.x, breadboard.y], center = true);
    color("#222") linear_extrude(breadboard.z + 4) translate([-9, 0]) square([23, 7], center = true);
    if (wires) linear_extrude(breadboard.z + pi_wires) square([breadboard.x - 4, breadboard.y - 4], center = true);
}

module pi_with_cables(cables = true) translate([0, 0, hair]) {
    color("#2a8a4a") linear_extrude(pi_board.z) difference() {
        square([pi_board.x, pi_board.y]);
        at_pi_screws() circle(d = pi_hole, $fn = 12);
    }
    color("#888") {
        translate([7, 7, -pi_underside])
            cube([pi_screws.x - 7, pi_board.y - 14, pi_underside + pi_board.z + (cables ? pi_parts : 3)]);
        if (pi == "full") translate([pi_board.x + pi_overhang - pi_usb.x, 1, 1])
            cube([pi_usb.x, pi_board.y - 2, pi_usb.y]);
    }
    color("#222") {
        translate(pi_header) linear_extrude(pi_board.z + (cables ? pi_wires : 9)) square([20, 2] * 2.54, center = true);
        if (cables) for (room = plugs) translate(room[0] + [0, 0, pi_board.z]) cube(room[1]);
    }
}

// Each union is built on the next, which OpenSCAD then has in its cache.
module fittings_from(first) {
    fitting(FITTINGS[first]);
    if (first + 1 < len(FITTINGS)) fittings_from(first + 1);
}

module collisions() {
    intersection() { shell(); fittings_from(0); }
    intersection() { base(); fittings_from(0); }
    for (one = [0 : len(FITTINGS) - 2]) intersection() { fitting(FITTINGS[one]); fittings_from(one + 1); }
}
