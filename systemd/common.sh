# shellcheck shell=bash disable=SC2034
# What install and uninstall share: where things go, and how a file is replaced.

export PATH=/usr/sbin:/usr/bin:/sbin:/bin LC_ALL=C.UTF-8
umask 022

account=tapboom
home=/opt/tapboom
current=$home/current
link=/usr/local/bin/tapboom
saves=/var/lib/tapboom
unit=/etc/systemd/system/tapboom.service
polkit_rule=/etc/polkit-1/rules.d/50-tapboom.rules
udev_rule=/etc/udev/rules.d/70-tapboom.rules
module_list=/etc/modules-load.d/tapboom.conf
boot_config=/boot/firmware/config.txt
settings=/boot/firmware/tapboom.yaml

say() { echo "tapboom: $*"; }

# For a file of the source folder, which may have come through Windows.
without_returns() { tr -d '\r' <"$1"; }

die() {
    say "$@" >&2
    exit 1
}

need_root() {
    [ "$(id -u)" != 0 ] || return 0
    if command -v sudo >/dev/null; then die "this needs root: run 'sudo make $1'"; fi
    die "this needs root: run \"su -c 'make $1'\""
}

# The lock is held until the script ends.
work_alone() {
    exec 9>/run/tapboom-install.lock
    flock --nonblock 9 || die "another install or uninstall is running"
}

# The gateway, the Wi-Fi unit and the writer of backups. Each is started by the socket of its name.
side_units=(tapboom-phones tapboom-wifi tapboom-card)

# A reload of systemd is slow, so the caller makes one, when it has changed every unit.
remove_side_units() {
    local name found=()
    for name in "${side_units[@]}"; do
        [ -e "${unit%/*}/$name.socket" ] || continue
        found+=("$name")
        systemctl stop "$name.socket"
        systemctl stop "$name*"
        systemctl reset-failed "$name*" 2>/dev/null || true
    done
    for name in "${found[@]}"; do
        systemctl --quiet --no-reload disable "$name.socket"
        rm -f "${unit%/*}/$name"*.s{ocket,ervice}
    done
}

# put FILE: replace it with standard input, so that a power cut leaves the old text or the new.
# It sets no mode, which the FAT boot partition would refuse.
put() {
    mkdir -p "$(dirname "$1")"
    if ! cat >"$1.new"; then
        rm -f "$1.new"
        die "cannot write $1: is the card full, or read-only?"
    fi
    if cmp -s "$1.new" "$1"; then
        rm "$1.new"
    else
        sync "$1.new"
        mv -f "$1.new" "$1"
        sync "$(dirname "$1")"
    fi
}
