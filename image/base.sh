# shellcheck shell=bash disable=SC2154
# Whether BASE is an image that tapboom's can be made from.

wanted="download the 64-bit Raspberry Pi OS Lite, based on Debian 12 or 13"

# By its first bytes, as a browser may have unpacked the file and kept its name.
is_packed() { [ "$(head -c 5 "$1" | tr -d '\0')" = $'\xfd7zXZ' ]; }

unpacked_size() {
    if is_packed "$1"; then
        xz --robot --list -- "$1" 2>/dev/null | awk '$1 == "totals" { print $5 }'
    else
        stat --dereference --format %s -- "$1"
    fi
}

# A line for each partition: its type, its first sector, and its length in sectors.
partitions() {
    { xz --decompress --force --stdout -- "$1" 2>/dev/null || true; } | od -An -v -tu1 -w1 -N512 |
        awk '
            function number(at) { return b[at] + 256 * (b[at+1] + 256 * (b[at+2] + 256 * b[at+3])) }
            { b[NR - 1] = $1 }
            END {
                if (b[510] != 85 || b[511] != 170) exit
                for (at = 446; at < 510; at += 16)
                    if (b[at+4]) printf "%x %.0f %.0f\n", b[at+4], number(at + 8), number(at + 12)
            }'
}

# What can be told without unpacking. It sets where each partition starts, and its length.
check_file() {
    local size table
    [ -e "$1" ] || die "there is no file $1"
    [ -f "$1" ] || die "$1 is not a file: give the .img or .img.xz itself"
    [ -r "$1" ] || die "$1 cannot be read"
    size=$(unpacked_size "$1") || die "$1 is cut off or damaged: download it again"
    table=$(partitions "$1")
    case $(cut -d' ' -f1 <<<"$table" | xargs) in
    "c 83") ;;
    "") die "$1 is not a disk image, as .img or .img.xz: $wanted" ;;
    "c 83 83") die "$1 has a third partition, as a tapboom image has: $wanted" ;;
    *) die "$1 lacks the two partitions of Raspberry Pi OS: $wanted" ;;
    esac
    # shellcheck disable=SC2034
    read -r _ boot_start boot_length _ root_start root_length <<<"${table//$'\n'/ }"
    [ "$size" -ge $(((root_start + root_length) * 512)) ] || die "$1 is cut off: download it again"
}

root_file() { debugfs -R "cat $1" "$root" 2>/dev/null; }

# After take_apart.
check_system() {
    local version machine found
    if ! found=$(LC_ALL=C e2fsck -fn "$root" 2>&1); then
        # Debian 13's ext4 has orphan_file, which e2fsprogs knows from 1.47.
        [[ $found != *"unsupported feature"* ]] ||
            die "this computer's e2fsprogs is too old for $1: Debian 13 needs 1.47 or later," \
                "as on Debian 12, Ubuntu 24.04 or a Pi"
        die "the system in $1 is damaged: download it again"
    fi
    [ -n "$(root_file /etc/rpi-issue)" ] || die "$1 is not Raspberry Pi OS: $wanted"
    version=$(root_file /usr/lib/os-release | sed -n 's/^VERSION_ID="\(.*\)"/\1/p')
    [[ $version == 1[23] ]] || die "$1 is based on Debian ${version:-of no version}: $wanted"
    machine=$(root_file /usr/bin/dash | od -An -tu2 -j18 -N2 | xargs || true)
    [ "$machine" = 183 ] || die "$1 is not the 64-bit system: $wanted" # AArch64, in an ELF header
    [ -z "$(root_file /etc/lightdm/lightdm.conf)" ] ||
        die "$1 has a desktop, which would take the TV: $wanted"
    mcopy -i "$boot" ::config.txt ::cmdline.txt "$firmware" 2>/dev/null ||
        die "the boot partition of $1 lacks config.txt or cmdline.txt: $wanted"
}
