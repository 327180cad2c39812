#!/usr/bin/env bash
# Runs soak, kills and fulldisk, or those named, against the release build. PRESET may name another.
set -euo pipefail
cd "$(dirname "$0")/../.."
preset=${PRESET:-release}

source packaging/packages.sh
install_packages "${build_packages[@]}"
install_node
cmake --preset "$preset" --log-level=WARNING
cmake --build --preset "$preset" --parallel "$(nproc)" --target patchbay-cli

export PATCHBAY_BIN=$PWD/build/$preset/bin
[ $# -gt 0 ] || set -- soak kills fulldisk
for run in "$@"; do
  node "tests/abuse/$run.mjs"
done
