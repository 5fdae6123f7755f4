// The pictures of docs/case.md. In each step, what is being fitted stands off from its place.

module shown_shell() color("#6b46c1") shell();

module shown_base(lift = 0) {
    color("#b9a9e8") base();
    translate([0, 0, lift]) {
        at_pi() pi_with_cables(cables = false);
        at_breadboard() breadboard_with_wires(wires = false);
    }
}

module fitted(kinds) for (which = ON_SHELL, kind = kinds) if (which[0] == kind) fitting(which);

// Its head is at z = 0, and it points along +z.
module screw(size, length) color("#ff7a1a") {
    cylinder(d = size, h = length, $fn = 8);
    down_to(size / 2) circle(d = 2 * size, $fn = 12);
}

// The path of a part, along z.
module path(from, to) color("#ff7a1a") translate([0, 0, from]) cylinder(d = 0.7, h = to - from, $fn = 4);

module assembled() {
    shown_shell();
    shown_base();
    for (which = ON_SHELL) fitting(which);
}

module assembly_step(step) {
    if (step == 1) {
        shown_shell();
        color("#ff7a1a") for (seat = WINDOWS) at_oled(seat) render() intersection() { window(); ribs(); }
    } else if (step == 2) {
        // The near half is cut away.
        color("#6b46c1") intersection() {
            shell();
            translate([-across_corners / 2, 0, 0]) cube(across_corners);
        }
        at_oled(4) {
            translate([0, 0, -30]) oled();
            at_oled_screws() { translate([0, 0, -62]) screw(2, 6); path(-62, -wall); }
        }
    } else if (step == 3) {
        shown_shell();
        fitted(["oled"]);
        for (seat = [1 : 6]) at_seat(seat) { translate([0, 0, 55]) seat_button(nut = false); path(0, 55); }
    } else if (step == 4) {
        shown_shell();
        fitted(["oled", "button"]);
        at_dome() { translate([0, 0, 75]) dome_button(nut = false); path(0, 75); }
    } else if (step == 5) {
        shown_base(lift = 30);
        at_pi() at_pi_screws() { translate([0, 0, 55]) mirror([0, 0, 1]) screw(2.5, 6); path(0, 55); }
    } else {
        translate([0, 0, 70]) { shown_shell(); for (which = ON_SHELL) fitting(which); }
        shown_base();
        at_posts() { translate([0, 0, -40]) screw(3, 12); path(-40, 75); }
    }
}
