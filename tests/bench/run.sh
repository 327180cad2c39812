#!/usr/bin/env bash
# Builds the window's benchmark with the release settings, and runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages "${build_packages[@]}"
install_node

cmake --preset release -DPATCHBAY_TESTS=ON --log-level=WARNING >&2
cmake --build --preset release --parallel "$(nproc)" --target patchbay-window-bench >&2
build/release/bin/patchbay-window-bench windowbench -silent "$@"
