# shellcheck shell=bash
# Our lines in the firmware's config.txt. They go last, where they override any earlier I2C line,
# so the owner's own lines are never edited and apply again once ours are gone.

i2c_heading="# tapboom: I2C for the OLED. 'make uninstall' removes this line and the next three."

has_our_i2c() { grep -q '^# tapboom: I2C' "$1"; }

# Lines that were added after ours still need our [all].
without_our_i2c() {
    awk '
        /^# tapboom: I2C/ { ours = 3; owed = 1; next }
        ours && /^(\[all\]|#?dtparam=i2c_arm)/ { ours--; next }
        owed && /^[ \t]*[^ \t\r#]/ { if (!/^\[all\]/) print "[all]"; owed = 0 }
        { ours = 0; print }' "$1"
}

with_our_i2c() {
    without_our_i2c "$1" &&
        printf '%s\n' "$i2c_heading" '[all]' dtparam=i2c_arm=on dtparam=i2c_arm_baudrate=400000
}

# rewrite FILE FILTER. The text is made in full first: half a config.txt may not boot.
rewrite() {
    local text
    text=$("$2" "$1" && echo .) || die "cannot read $1"
    printf %s "${text%.}" | put "$1"
}
