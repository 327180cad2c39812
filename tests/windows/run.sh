#!/usr/bin/env bash
# Builds Patchbay for Windows, and runs its tests under Wine. Arguments go to CTest. It needs micromamba, for Node.
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/packages.sh
source packaging/windows/libraries.sh
install_packages wine wine64 fonts-wine lld-19 xvfb imagemagick procps unzip "${test_packages[@]}"
install_node
install_counterparts
unpack_sshd
if [ ! -f build/windows/node/node.exe ]; then
  micromamba create --yes --quiet --prefix "$PWD/build/windows/node" --platform win-64 --channel conda-forge --no-deps nodejs=20 >&2
fi

provide_cli
packaging/windows.sh
cmake --build --preset windows --parallel "$(nproc)"
programs=build/windows/objects/bin
deploy_libraries $programs
cp "$libraries/bin/Qt6Test.dll" $programs
cp "$libraries/plugins/platforms/qoffscreen.dll" $programs/plugins/platforms

WINDOWS_USER='小 明' PATCHBAY_BIN=$PATCHBAY_BIN tests/windows/wine.sh node tests/windows/product.mjs
tests/windows/wine.sh ctest --preset windows --parallel "$(nproc)" "$@"
echo "Within those, these were skipped:"
grep --text '^SKIP' build/windows/objects/Testing/Temporary/LastTest.log || echo none
