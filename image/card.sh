# shellcheck shell=bash disable=SC2154
# The card as files in a scratch folder: taken apart, worked on, and put together.

export MTOOLS_SKIP_CHECK=1
mebibyte=$((1024 * 1024))
room_to_install=$((896 * mebibyte))
saves_size=$((256 * mebibyte))

check_tools() {
    local pair missing=()
    [ "$(uname)" = Linux ] || die "an image can be made only on Linux, such as Debian or a Pi"
    for pair in xz:xz-utils sfdisk:fdisk mcopy:mtools debugfs:e2fsprogs; do
        command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    [ "${#missing[@]}" = 0 ] || die "run 'sudo apt install ${missing[*]}' first"
}

# make_scratch FOLDER BASE. It goes when the script ends, however that is.
make_scratch() {
    local needed free
    as_owner mkdir -p -- "$1" 2>/dev/null || mkdir -p -- "$1"
    needed=$((2 * ($(unpacked_size "$2") + room_to_install) / mebibyte))
    free=$(df --block-size=1M --output=avail -- "$1" | tail -1)
    [ "$free" -ge "$needed" ] || die "$1 has $((free)) MB free, and this needs $needed"
    trap clean_up EXIT
    trap 'die "interrupted, and nothing was made"' HUP INT TERM
    scratch=$(mktemp -d "$(realpath -- "$1")/scratch.XXXXXX")
    card=$scratch/card boot=$scratch/boot root=$scratch/root firmware=$scratch/firmware
    mkdir "$firmware"
}

clean_up() {
    local job
    trap '' HUP INT TERM
    for job in $(jobs -p); do kill -KILL "$job" 2>/dev/null || true; done
    wait 2>/dev/null
    rm -rf --one-file-system "${scratch:-}"
}

as_owner() { setpriv --reuid "${SUDO_UID:-$UID}" --regid "${SUDO_GID:-$(id -g)}" --keep-groups "$@"; }

# In the background, because bash would put off a signal until a long command had ended.
patiently() {
    setpriv --pdeathsig KILL "$@" &
    wait $!
}

# On a terminal, xz shows how far it is.
xz_with_progress() {
    local voice=-qq
    if [ -t 2 ]; then voice=--verbose; fi
    patiently xz --threads 0 $voice "$@"
}

# copy FROM TO OPTION...: dd, counting in bytes, and leaving a hole for each run of zeros.
copy() {
    patiently dd if="$1" of="$2" bs=64K iflag=skip_bytes,count_bytes oflag=seek_bytes \
        conv=sparse,notrunc status=none "${@:3}"
}

take_apart() {
    if is_packed "$1"; then
        xz_with_progress --decompress --stdout -- "$1" >"$card" ||
            die "$1 is damaged: download it again"
    else
        copy "$1" "$card"
    fi
    copy "$card" "$boot" skip=$((boot_start * 512)) count=$((boot_length * 512))
    copy "$card" "$root" skip=$((root_start * 512)) count=$((root_length * 512))
    truncate --size $((boot_length * 512)) "$boot"
    truncate --size $((root_length * 512)) "$root"
    truncate --size $((boot_start * 512)) "$card"
}

grow_root() {
    truncate --size "+$room_to_install" "$root"
    resize2fs -f "$root" >/dev/null 2>&1 || die "cannot make room in the system's partition"
}

# inside_card SCRIPT: run one of the project's scripts in the card's system. The mounts and the
# processes are in namespaces of their own, so the kernel ends them all, even after a kill.
inside_card() {
    if [ ! -d "$scratch/project" ]; then copy_project; fi
    patiently unshare --mount --pid --kill-child --mount-proc bash "$scratch/project/image/enter" \
        "$scratch" "$1" || die "$1 failed in the image, so nothing was made"
}

copy_project() {
    mkdir "$scratch/project"
    tar -cC "$project" --exclude=__pycache__ --exclude='._*' \
        pyproject.toml README.md LICENSE config.yaml rules device systemd image |
        tar -xC "$scratch/project" --no-same-owner
    find "$scratch/project/image" -type f -exec sed -i 's/\r$//' {} +
}

# The first screen asks for playing cards, so any computer can print them from the boot partition.
add_playing_cards() { cp -- "$project"/kit/cards-*.pdf "$firmware"; }

# The disk's id stays, as cmdline.txt finds the root by it.
put_together() {
    mcopy -o -i "$boot" "$firmware"/* ::
    # It frees what the install deleted, which would otherwise be compressed with the rest.
    e2fsck -fp -E discard "$root" >/dev/null || die "the image's system came out damaged"
    copy "$boot" "$card" seek=$((boot_start * 512))
    copy "$root" "$card" seek=$((root_start * 512))
    truncate --size $((root_start * 512 + $(stat --format %s "$root"))) "$card"
    echo ",+" | edit_table -N 2
    rm "$boot" "$root"
}

add_saves() {
    local start
    truncate --size %8M "$card" # cards are erased in blocks of some megabytes
    start=$(stat --format %s "$card")
    truncate --size "+$saves_size" "$card"
    echo "$((start / 512)),+,83" | edit_table --append
    mke2fs -q -F -t ext4 -L tapboom -m 0 -b 4096 -E "lazy_itable_init=0,offset=$start" \
        "$card" $((saves_size / 1024))k
}

edit_table() { sfdisk --quiet --no-reread --no-tell-kernel --wipe never "$@" "$card"; }

# An earlier image of that name stays until this one is whole.
compress() {
    local name=${1##*/}
    xz_with_progress --stdout "$card" >"$scratch/$name" || die "cannot write $1: is the disk full?"
    (cd "$scratch" && sha256sum -- "$name" >"$name.sha256")
    chown "${SUDO_UID:-$UID}:${SUDO_GID:-}" "$scratch/$name"{,.sha256} 2>/dev/null || true
    mv -- "$scratch/$name"{,.sha256} "$(dirname "$1")"
}
