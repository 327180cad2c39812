#!/usr/bin/env bash
# Builds Patchbay and the release that it is compared with, installs the peers, and runs the benchmark. Arguments name
# groups: see bench.mjs, also for the variables.
set -euo pipefail
[ -z "${MCPPROXY:-}" ] || MCPPROXY=$(realpath -e "$MCPPROXY")
[ -z "${PATCHBAY_RELEASE_BIN:-}" ] || PATCHBAY_RELEASE_BIN=$(realpath -m "$PATCHBAY_RELEASE_BIN")
[ -z "${SEARCH_SETS:-}" ] || SEARCH_SETS=$(realpath -e "$SEARCH_SETS")
cd "$(dirname "$0")/../.."

release=710f9c3

# Builds the release's patchbay-cli from the git history, once. A shallow clone or a source archive does not have it.
provide_release() {
  local source=$PWD/build/release-$release
  [ ! -x "${PATCHBAY_RELEASE_BIN:-/nonexistent}/patchbay-cli" ] || return 0
  export PATCHBAY_RELEASE_BIN=$source/build/release/bin
  [ ! -x "$PATCHBAY_RELEASE_BIN/patchbay-cli" ] || return 0
  if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "The git history here lacks $release, so the release is not measured." >&2
    unset PATCHBAY_RELEASE_BIN
    return 0
  fi
  echo "Building the release, into build/release-$release" >&2
  mkdir -p "$source"
  git archive "$release" | tar --extract --directory "$source"
  (
    cd "$source"
    cmake --preset release -DPATCHBAY_SIGNIN_BROWSER=OFF --log-level=WARNING
    cmake --build --preset release --parallel "$(nproc)" --target patchbay-cli
  ) >&2
}

source packaging/packages.sh
install_packages "${build_packages[@]}" chromium xvfb iproute2 python3
install_node
install_node_24
export PATH=$PWD/build/node24/bin:$PATH PATCHBAY_BIN=$PWD/build/release/bin
if [ "$(node --print 'parseInt(process.versions.node)')" -lt 22 ]; then
  echo "Inspector needs Node 22 or later. Put that, or micromamba, on the PATH." >&2
  exit 1
fi
install_counterparts tests/bench

cmake --preset release -DPATCHBAY_TESTS=ON --log-level=WARNING >&2
cmake --build --preset release --parallel "$(nproc)" --target patchbay patchbay-window-bench patchbay-search-bench >&2
cmake --preset release --log-level=WARNING >&2
provide_release

# The peers listen on every interface and look for updates, so they get a network with loopback alone.
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec node tests/bench/bench.mjs "$@"' bench "$@"
