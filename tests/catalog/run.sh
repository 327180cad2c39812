#!/usr/bin/env bash
# Starts each server of the built-in catalog that npm or PyPI has, with no network. Arguments name the ids to start. It
# builds the release, unless PATCHBAY_BIN names a folder of programs. The packages are kept in build/catalog.
set -euo pipefail
[ -z "${PATCHBAY_BIN:-}" ] || PATCHBAY_BIN=$(realpath "$PATCHBAY_BIN")
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages bubblewrap git iproute2 python3-venv
use_node_24
install_counterparts
install_python_packages uv
provide_cli

scratch=$(mktemp -d /tmp/patchbay-catalog.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# Both steps need the same Python, because uv caches its environments by interpreter.
PATH=$(dirname "$(command -v node)"):$PWD/build/uv/bin:/usr/sbin:/usr/bin:/sbin:/bin
TMPDIR=$scratch PATCHBAY_BIN=$PATCHBAY_BIN node tests/catalog/fetch.mjs "$@"

# The servers get no variable of the user's, and a network with loopback alone. The shell stays as the first process of
# the namespace: it reaps orphans, and nothing outlives it. The second address is for Fetch, which refuses private ones.
env -i PATH="$PATH" TMPDIR="$scratch" PATCHBAY_BIN="$PATCHBAY_BIN" \
  unshare --map-root-user --net --pid --kill-child --mount-proc \
  sh -c 'ip link set lo up && ip address add 11.0.0.1/32 dev lo && node tests/catalog/start.mjs "$@"; exit $?' catalog "$@"
