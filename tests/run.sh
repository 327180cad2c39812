#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to CTest; PRESET may be asan, asan-core or tsan.
set -euo pipefail
cd "$(dirname "$0")/.."
preset=${PRESET:-debug}

source packaging/packages.sh
install_packages "${build_packages[@]}" "${test_packages[@]}"
install_node
install_node_24
install_counterparts
unpack_sshd
for name in hermes python-servers uv; do
  install_python_packages "$name" || echo "build/$name could not be installed, so the tests that need it will be skipped." >&2
done

cmake --preset "$preset" --log-level=WARNING
cmake --build --preset "$preset" --parallel "$(nproc)"
ctest --preset "$preset" --parallel "$(nproc)" "$@"
