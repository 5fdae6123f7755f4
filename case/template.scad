// The holes at full size on one A4 page, for a wooden box.

module label(words) text(words, size = 3.5, font = FONT, halign = "center", valign = "center");

module outline() difference() { offset(0.15) children(); offset(-0.15) children(); }

module drill(size) {
    outline() circle(d = size);
    for (angle = [0, 90]) rotate(angle) square([min(size + 3, 10), 0.3], center = true);
}

module lid_holes() {
    drill(dome_hole);
    outline() circle(d = dome, $fn = 96);
    translate([0, dome_hole / 2 + 5]) label(str("Big button: ", dome_hole, " mm"));
}

module oled_holes() {
    at_oled_screws() drill(m2_pilot);
    translate([0, oled_window_rise]) {
        outline() square(oled_window, center = true);
        translate([0, 3]) label("OLED: cut out");
        translate([0, -4]) label("This way up");
    }
    translate([0, -oled_board.y / 2 - 6]) label("In two opposite walls");
}

module pi_holes() {
    outline() square([pi_board.x, pi_board.y]);
    at_pi_screws() drill(m25_pilot);
    translate([pi_header.x, pi_board.y / 2]) label("Pi, from above");
    translate([plugs[0][0].x, -5 - plugs[0][1].z]) {
        outline() square([plugs[0][1].x, plugs[0][1].z]);
        translate([plugs[0][1].x, plugs[0][1].z] / 2) label("Cables: cut out");
    }
}

module template() {
    translate([-36, 70]) lid_holes();
    translate([-50, -25]) oled_holes();
    translate([62, 85]) {
        drill(seat_hole);
        translate([0, seat_hole / 2 + 5]) label(str("Each seat: ", seat_hole, " mm"));
    }
    translate([5, -95]) pi_holes();
    translate([-90, -125]) {
        square([100, 2]);
        translate([50, 7]) label("Print at 100 %: this bar is 100 mm");
    }
}
