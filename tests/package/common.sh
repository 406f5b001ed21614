# Shared by the scripts of this folder: $root is the checkout, and the working folder is $tmp.
# shellcheck shell=sh disable=SC2034
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
tmp=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$tmp"' EXIT
trap 'exit 2' HUP INT TERM
cd "$tmp"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT WANTED GOT
expect() { [ "$2" = "$3" ] || fail "$1: expected '$2', got '$3'"; }

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$tmp/log" 2>&1 && return
    cat "$tmp/log"
    fail "$*"
}
