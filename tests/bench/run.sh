#!/usr/bin/env bash
# Builds the release, installs the peers, and runs the benchmark. Arguments name groups: see bench.mjs.
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages "${build_packages[@]}" chromium xvfb iproute2
install_node
install_node_24
export PATH=$PWD/build/node24/bin:$PATH PATCHBAY_BIN=$PWD/build/release/bin
if [ "$(node --print 'parseInt(process.versions.node)')" -lt 22 ]; then
  echo "Inspector needs Node 22 or later. Put that, or micromamba, on the PATH." >&2
  exit 1
fi
install_counterparts tests/bench

cmake --preset release -DPATCHBAY_TESTS=ON --log-level=WARNING >&2
cmake --build --preset release --parallel "$(nproc)" --target patchbay patchbay-window-bench >&2
cmake --preset release --log-level=WARNING >&2

# The peers listen on every interface and look for updates, so they get a network with loopback alone.
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec node tests/bench/bench.mjs "$@"' bench "$@"
