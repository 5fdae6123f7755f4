# shellcheck shell=bash
# The natural voice, for the installer and the image. Nothing that goes wrong with it stops either.
# VOICE is a folder of Piper's models or of clips, or "no". With none, the models are downloaded.

check_voice() {
    [ "${VOICE:-no}" != no ] || return 0
    [[ $VOICE != \~/* ]] || VOICE=$(getent passwd "${SUDO_USER:-$UID}" | cut -d: -f6)${VOICE#\~}
    [ -d "$VOICE" ] || die "there is no folder $VOICE: give VOICE= a folder, or 'no'"
    VOICE=$(realpath "$VOICE")
}

# record_voice SOURCE FOLDER SCRATCH OPTION...: Piper lives in SCRATCH, and goes with it.
record_voice() {
    local failure='' clips=("${VOICE:-/nonexistent}"/??/*.wav)
    if [ "${VOICE:-}" = no ]; then
        say "the natural voice is left out, as VOICE=no asks"
    elif [ -e "${clips[0]}" ]; then
        copy_clips "$VOICE" "$2" || failure="the clips in $VOICE cannot be copied"
    else
        say "recording the natural voice: minutes on a desktop, and perhaps hours on a small Pi."
        say "the box plays without it, and VOICE=no leaves it out."
        if ! build_release "$1" "$3" voice 2>/dev/null; then
            failure="Piper cannot be installed"
        elif ! in_spare_time "$3/bin/tapboom" voice --to "$2" ${VOICE:+--models "$VOICE"} "${@:4}"; then
            failure="not every language was recorded"
        fi
        rm -rf "$3"
    fi
    [ -z "$failure" ] || say "$failure. Where the natural voice is missing, espeak-ng speaks;" \
        "docs/voice.md says how to add it."
}

copy_clips() {
    mkdir -p "$2" && cp -r --no-preserve=mode "$1"/?? "$2" && sync && say "copied the natural voice."
}

# If memory runs out, the kernel ends this and not the game.
in_spare_time() { choom -n 1000 -- nice "$@"; }
