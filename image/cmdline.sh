# shellcheck shell=bash
# The kernel's command line, for boot-config.sh's `rewrite`.

# Debian 12 grows the root by its own init=, and Debian 13 by the word "resize". A check of the root
# would write to it, if only to mend the dates of a Pi that has no clock. A Pi boots with the
# memory controller off, and MemoryMax= needs it. With WPA3 left on, some Pis cannot join a router
# that mixes it with WPA2 (docs/wifi.md).
with_our_init() {
    local word words kept=()
    read -ra words < <(tr '\r\n' '  ' <"$1" && echo)
    for word in "${words[@]}"; do
        case $word in
        init=* | resize | fsck.* | systemd.run* | systemd.unit=* | ro | rw | quiet) ;;
        cgroup_enable=memory | brcmfmac.feature_disable=*) ;;
        *) kept+=("$word") ;;
        esac
    done
    kept+=(brcmfmac.feature_disable=0x2282000)
    echo "${kept[*]} ro quiet fsck.mode=skip cgroup_enable=memory init=/usr/lib/tapboom/init"
}
