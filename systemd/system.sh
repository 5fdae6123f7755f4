# shellcheck shell=bash disable=SC2154
# What tapboom needs of the operating system: the right kind, its packages, and an account.

is_booted() { [ -z "${IN_IMAGE:-}" ]; }

check_machine() {
    local wanted="use the 64-bit Raspberry Pi OS Lite, based on Debian 12 or 13" architecture
    # Not uname: the 32-bit system runs a 64-bit kernel on a Pi 4 or 5.
    architecture=$(dpkg --print-architecture 2>/dev/null) ||
        die "this is not Raspberry Pi OS: $wanted. To play on this computer: make run"
    case $architecture in
    arm64 | amd64) ;; # amd64 is the virtual Pi of `make test-vm`
    *) die "this system is 32-bit ($architecture): $wanted" ;;
    esac
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        die "this system has no Python 3.11 or later: $wanted"
    [ -f "$boot_config" ] ||
        die "there is no $boot_config: $wanted. To play on this computer: make run"
    [ ! -e /etc/tapboom-image ] ||
        die "this card's system is read-only: back up, and flash a new image (docs/image.md)"
    [ -w "$boot_config" ] ||
        die "the boot partition is read-only: run 'mount -o remount,rw ${boot_config%/*}' as root"
    is_booted || return 0
    [ "$(findmnt --noheadings --output FSTYPE /)" != overlay ] ||
        die "the overlay file system would forget the install: switch it off in raspi-config"
    [ -d /run/systemd/system ] || die "systemd is not running: install on the Pi itself"
}

# A package also counts if another provides it, as libasound2t64 does libasound2 on Debian 13.
is_installed() {
    dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
        grep -E "^installed (.* )?$1([ ,]|$)" >/dev/null
}

apt_install() {
    export DEBIAN_FRONTEND=noninteractive
    if [ -z "${apt_is_ready:-}" ]; then
        apt_is_ready=yes
        dpkg --configure --pending --force-confold || true # after a power cut in an earlier try
        apt-get update -qq -o Acquire::Retries=0 || say "carrying on with the old package lists"
    fi
    apt-get install -qq --yes --no-install-recommends --no-remove \
        -o DPkg::Lock::Timeout=300 -o Dpkg::Options::=--force-confold "$@"
}

install_packages() {
    local package missing=() alsa=libasound2t64
    if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then alsa=libasound2; fi
    # pygame's wheel loads the graphics and sound libraries from the system.
    for package in python3-venv python3-lgpio polkitd dbus "$alsa" \
        libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri libudev1; do
        is_installed "$package" || missing+=("$package")
    done
    if [ "${#missing[@]}" != 0 ]; then
        say "installing ${missing[*]}"
        apt_install "${missing[@]}" || die "cannot install ${missing[*]}: is the Pi online?"
    fi
    is_installed python3-evdev || apt_install python3-evdev 2>/dev/null ||
        say "python3-evdev cannot be had, so USB buttons will not work; all else does"
    is_installed espeak-ng || apt_install espeak-ng 2>/dev/null ||
        say "espeak-ng cannot be had, so the box has no voice; all else works"
    for package in dnsmasq-base iw; do
        is_installed "$package" || apt_install "$package" 2>/dev/null ||
            say "$package cannot be had; only the 'wifi' settings need it"
    done
    # Two packages provide this module, and must never be installed together.
    python3 -Ic 'import importlib.util as u, sys; sys.exit(not u.find_spec("RPi"))' ||
        apt_install python3-rpi-lgpio 2>/dev/null ||
        say "python3-rpi-lgpio cannot be had; only 'pins.library: rpi-gpio' needs it"
}

add_account() {
    local group
    # systemd will not start a unit that names a missing group.
    for group in "$account" gpio i2c video render audio input; do
        groupadd --system --force "$group"
    done
    id "$account" >/dev/null 2>&1 ||
        useradd --system --gid "$account" --no-create-home --home-dir /nonexistent \
            --shell /usr/sbin/nologin "$account"
}

as_account() { setpriv --reuid "$account" --regid "$account" --clear-groups "$@"; }
