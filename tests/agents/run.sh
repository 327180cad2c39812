#!/usr/bin/env bash
# Runs real agents against a mock model, directly and through Patchbay. With arguments, it runs only the scenarios whose
# names contain them all, as in `run.sh codex http`. It builds the release, unless PATCHBAY_BIN names a folder of programs.
set -euo pipefail
[ -z "${PATCHBAY_BIN:-}" ] || PATCHBAY_BIN=$(realpath "$PATCHBAY_BIN")
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages iproute2 python3-venv
install_node
install_node_24
PATH=$PWD/build/node24/bin:$PATH
if [ "$(node --print 'parseInt(process.versions.node)')" -lt 24 ]; then
  echo "The agents need Node 24 or later. Put that, or micromamba, on the PATH." >&2
  exit 1
fi
install_counterparts tests/agents
install_python_packages python-servers

if [ -z "${PATCHBAY_BIN:-}" ]; then
  install_packages "${build_packages[@]}"
  cmake --preset release --log-level=WARNING >&2
  cmake --build --preset release --parallel "$(nproc)" --target patchbay-cli >&2
  PATCHBAY_BIN=$PWD/build/release/bin
fi

scratch=$(mktemp -d /tmp/patchbay-agents.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# The agents get no variable of the user's, and a network with loopback alone. The shell stays as the first process of
# the namespace: it reaps orphans, and nothing outlives it.
env -i PATH="$(dirname "$(command -v node)"):/usr/sbin:/usr/bin:/sbin:/bin" TMPDIR="$scratch" PATCHBAY_BIN="$PATCHBAY_BIN" \
  unshare --map-root-user --net --pid --kill-child --mount-proc \
  sh -c 'ip link set lo up && node tests/agents/suite.mjs "$@"; exit $?' agents "$@"
