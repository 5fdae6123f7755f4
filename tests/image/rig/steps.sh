# shellcheck shell=bash disable=SC2034
# The steps of `make image`, for the scripts that take them in another order.

set -euo pipefail
project=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
# shellcheck source=../../../systemd/common.sh
source "$project/systemd/common.sh"
# shellcheck source=../../../image/base.sh
source "$project/image/base.sh"
# shellcheck source=../../../image/card.sh
source "$project/image/card.sh"
[ "$EUID" = 0 ] || exec sudo --preserve-env "$0" "$@"

# Run standard input in the card's system.
script_inside_card() {
    cat >"$scratch/project/script"
    inside_card script
}
