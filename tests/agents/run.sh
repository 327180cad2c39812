#!/usr/bin/env bash
# Runs real agents against a mock model, directly and through Patchbay. With arguments, it runs only the scenarios whose
# names contain them all, as in `run.sh codex http`. It builds the release, unless PATCHBAY_BIN names a folder of programs.
set -euo pipefail
[ -z "${PATCHBAY_BIN:-}" ] || PATCHBAY_BIN=$(realpath "$PATCHBAY_BIN")
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages iproute2 python3-venv
use_node_24
install_counterparts tests/agents
install_python_packages python-servers
provide_cli

scratch=$(mktemp -d /tmp/patchbay-agents.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# The agents get no variable of the user's, and a network with loopback alone. The shell stays as the first process of
# the namespace: it reaps orphans, and nothing outlives it.
env -i PATH="$(dirname "$(command -v node)"):/usr/sbin:/usr/bin:/sbin:/bin" TMPDIR="$scratch" PATCHBAY_BIN="$PATCHBAY_BIN" \
  unshare --map-root-user --net --pid --kill-child --mount-proc \
  sh -c 'ip link set lo up && node tests/agents/suite.mjs "$@"; exit $?' agents "$@"
