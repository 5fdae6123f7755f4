# shellcheck shell=bash disable=SC2154
# Each install builds a release of its own beside the one in use, and one link says which runs.

# build_release SOURCE FOLDER [EXTRA]
build_release() (
    # pip writes in the folder that it builds, so it gets a copy. /tmp may be in a small RAM.
    export TMPDIR=$2/scratch PYTHONNOUSERSITE=1
    unset PYTHONPATH PYTHONHOME PYTHONPYCACHEPREFIX
    mkdir -p "$TMPDIR/source"
    if [ -n "${WHEELS:-}" ]; then
        ln -s "$WHEELS" "$TMPDIR/wheels" # pip would split "/media/pi/USB DISK" at its space
        export PIP_NO_INDEX=1 PIP_FIND_LINKS=$TMPDIR/wheels
    fi
    # On a USB stick, macOS leaves a ._ file beside each real one.
    tar -cC "$1" --exclude=__pycache__ --exclude='._*' \
        pyproject.toml README.md LICENSE rules device |
        tar -xmC "$TMPDIR/source" --no-same-owner
    chmod -R u+w,a+rX "$TMPDIR/source"
    for file in config.yaml systemd/tapboom.service systemd/50-tapboom.rules; do
        without_returns "$1/$file" >"$2/${file##*/}"
    done
    for file in "$1"/systemd/tapboom-*; do without_returns "$file" >"$2/${file##*/}"; done
    python3 -m venv --system-site-packages "$2" # for apt's lgpio
    # The service cannot write bytecode, and would compile everything at each start.
    "$2/bin/python" -m pip install --quiet --no-input --no-cache-dir --disable-pip-version-check \
        --only-binary=:all: --compile "$TMPDIR/source${3:+[$3]}" ||
        die "pip failed. Is the Pi online? If not, see 'Without a network' in docs/install.md"
    rm -r "$TMPDIR"
)

check_release() {
    PYGAME_HIDE_SUPPORT_PROMPT=1 as_account "$1/bin/python" -Ic \
        'import device.drivers.gpiod_factory, device.cli.run, device.drivers.oled, device.screens.small, device.screens.large' &&
        as_account "$1/bin/tapboom" check-config "$1/config.yaml" >/dev/null
}

use_release() {
    local file name sockets=()
    sync # all of it is on the card before anything points to it
    ln -sfn "$1" "$current.new"
    mv -T "$current.new" "$current"
    put "$unit" <"$1/tapboom.service"
    remove_side_units
    # The release before, to which a failed upgrade goes back, may have none.
    for file in "$1"/tapboom-*; do
        [ ! -e "$file" ] || put "${unit%/*}/${file##*/}" <"$file"
    done
    put "$polkit_rule" <"$1/50-tapboom.rules"
    mkdir -p "${link%/*}"
    ln -sfn "$current/bin/tapboom" "$link"
    for name in "${side_units[@]}"; do
        [ ! -e "$1/$name.socket" ] || sockets+=("$name.socket")
    done
    systemctl --quiet --no-reload enable tapboom "${sockets[@]}"
    if is_booted; then
        systemctl daemon-reload
        [ "${#sockets[@]}" = 0 ] || systemctl start "${sockets[@]}"
    fi
    sync
}

remove_unused_releases() {
    local release
    for release in "$home"/release-*; do
        [ "$release" -ef "$current" ] || rm -rf "$release"
    done
}
