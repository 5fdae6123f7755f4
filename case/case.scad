// The centrepiece: a shell that is printed upside down, and a base that is screwed under it.

include <dimensions.scad>
include <layout.scad>
include <fittings.scad>
include <template.scad>
include <assembly.scad>
use <../device/fonts/DejaVuSans-Bold.ttf>

part = "assembled";  // [assembled, step, shell, base, blank, template, collisions, outside, pixels]
step = 1;  // [1 : 6]

FONT = "DejaVu Sans:style=Bold";
$fn = 32;

module hexagon(apothem) circle(apothem / cos(30), $fn = 6);

// The outside, or with a thickness, the hollow in it.
module body(thickness = 0) {
    inset = thickness / cos(lean);
    top = thickness ? lid : 0;
    rotate_extrude($fn = 6) scale([1 / cos(30), 1]) polygon([
        [0, plate - thickness],
        [foot_apothem - thickness, plate - thickness],
        [foot_apothem - thickness, plate + skirt_height - thickness * tan(lean / 2)],
        [lid_apothem - inset + top * tan(lean), height - top],
        [0, height - top],
    ]);
}

// A polygon inside the circle would pinch.
module hole(size) circle(d = (size + gap) / cos(180 / $fn));

// What is printed last has 45° shoulders and a short bridge, which the bezel hides.
module wall_hole(size) hull() {
    hole(size);
    radius = (size + gap) / 2;
    translate([0, -radius / 2]) square([2 * radius * tan(22.5), radius], center = true);
}

// It widens outwards, so that the whole picture is seen from the chairs at its sides.
module window() translate([0, oled_window_rise]) hull() {
    down_to(wall + hair, wall) square(oled_window, center = true);
    down_to(0, -hair) square(oled_window + 2 * window_flare, center = true);
}

// They hold up a window's long edge while it is printed, and are then cut out.
module ribs() for (x = [-2 : 2]) translate([x * rib[1], oled_window_rise])
    down_to(wall + 1, -1) square([rib[0], oled_window.y + 2 * window_flare.y + 2], center = true);

// Open at the rim, so that there is nothing to bridge and the shell lifts off the cables.
module notches() {
    at_pi() for (room = plugs)
        translate([room[0].x - gap, room[0].y - gap, -standoff - 1])
            cube([room[1].x + 2 * gap, room[1].y + 2 * gap, standoff + 1 + pi_board.z + room[0].z + room[1].z + gap]);
    // For air, and for the buzzer to be heard.
    for (seat = [2, 5, 6], x = [-16 : 8 : 16])
        around_seat(seat) translate([x - 1.5, -foot_apothem - 1, 0]) cube([3, wall + 2, 26]);
}

module shell(ribs = false) difference() {
    union() {
        difference() { body(); body(wall); }
        intersection() { body(); at_posts() cylinder(d = 11, h = height, $fn = 12); }
        for (seat = WINDOWS) at_oled(seat) at_oled_screws()
            down_to(wall + gap + oled_glass.z, wall - 0.2) circle(d = 4.4, $fn = 12);
    }
    at_dome() down_to(lid + 1, -1) hole(dome_hole);
    for (seat = WINDOWS) at_oled(seat) {
        difference() { window(); if (ribs) ribs(); }
        at_oled_screws() down_to(wall + oled_glass.z + 1, 1.5) circle(d = m2_pilot, $fn = 12);
    }
    for (seat = [1 : 6]) at_seat(seat) {
        down_to(wall + 1, -1) wall_hole(seat_hole);
        translate([0, seat_bezel / 2 + 2]) down_to(0.6, -1)
            text(str(seat), size = 9, font = FONT, halign = "center", $fn = 8);
    }
    at_posts() cylinder(d = m3_pilot, h = plate + 14, $fn = 12);
    notches();
}

module base() difference() {
    union() {
        linear_extrude(plate - hair) difference() {
            hexagon(foot_apothem);
            // For air, and for the cable ties that hold the buzzer and the wires.
            for (x = [-40 : 10 : 40], y = [-55, -20, 15]) translate([x, y]) square([3, 25], center = true);
        }
        at_pi() at_pi_screws() down_to(standoff + 1) circle(d = 6, $fn = 16);
    }
    at_pi() at_pi_screws() down_to(standoff + 1, -1) circle(d = m25_pilot, $fn = 12);
    at_posts() rotate_extrude($fn = 16) polygon([
        [0, -1], [m3_head / 2 + gap, -1], [m3_head / 2 + gap, 0.4],
        [m3_clearance / 2, 0.6 + gap + (m3_head - m3_clearance) / 2],
        [m3_clearance / 2, plate + 1], [0, plate + 1],
    ]);
}

module upside_down() translate([0, 0, height]) rotate([0, 180, 0]) children();

if (part == "shell") upside_down() shell(ribs = true);
else if (part == "base") base();
else if (part == "blank") translate([0, 0, wall + gap + oled_glass.z + hair + 1.6]) blank();
else if (part == "template") template();
else if (part == "assembled") assembled();
else if (part == "step") assembly_step(step);
else if (part == "collisions") collisions();
// These two are for following a line of sight.
else if (part == "outside") { shell(); for (which = ON_SHELL) fitting(which); }
else if (part == "pixels") pixels();
else assert(false, str("there is no part called ", part));
