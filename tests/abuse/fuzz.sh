#!/usr/bin/env bash
# Fuzzes each parser, or those named, for SECONDS_EACH (180). An input that finds a fault lands in build/fuzz/found/.
# Once that is fixed, put the input into corpus/ under a name that says what it shows.
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages "${build_packages[@]}" clang-19 libclang-rt-19-dev
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(nproc)"

fuzz() {
  local grown=build/fuzz/corpus/$1 log=build/fuzz/$1.log
  mkdir -p "$grown" build/fuzz/found
  PATCHBAY_FUZZ_TARGET=$1 build/fuzz/bin/patchbay-fuzz -max_total_time="${SECONDS_EACH:-180}" -max_len=4096 -timeout=10 \
    -artifact_prefix="build/fuzz/found/$1-" "$grown" "tests/abuse/corpus/$1" >"$log" 2>&1 ||
    { echo "$1: found a fault, see $log"; return 1; }
  echo "$1: $(grep '^Done' "$log")"
}
export -f fuzz
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1

# shellcheck disable=SC2016
if [ $# -gt 0 ]; then printf '%s\n' "$@"; else ls tests/abuse/corpus; fi | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$0"'
