#!/usr/bin/env bash
# Installs what is missing, builds Patchbay and opens the panel. Without a display it prints the servers' status.
set -euo pipefail

usage="Usage: packaging/run.sh [--demo] [--home DIR] [--profile NAME]

  --demo   Use a throwaway home with example servers, and leave your own config alone."

demo=false
options=()
for argument in "$@"; do
  case $argument in
    --demo) demo=true ;;
    -h | --help) echo "$usage"; exit 0 ;;
    *) options+=("$argument") ;;
  esac
done

root=$(cd "$(dirname "$0")/.." && pwd)
pushd "$root" >/dev/null
source packaging/packages.sh
install_packages "${build_packages[@]}"
cmake --preset release --log-level=WARNING >&2
cmake --build --preset release --parallel "$(nproc)" >&2

if $demo; then
  install_node
  home=$(mktemp -d -t patchbay-demo.XXXXXX)
  trap 'rm -rf "$home"' EXIT
  cp packaging/demo/config.yaml "$home"
  if install_counterparts; then
    cat packaging/demo/reference-servers.yaml >>"$home/config.yaml"
  else
    echo "npm could not install the reference servers, so the demo goes without them." >&2
  fi
  mkdir "$home/notes"
  ln -s "$root/tests/fixtures" "$home/fixtures"
  ln -s "$root/tests/node_modules/.bin" "$home/bin"
  # A hosted server to sign in to. It prints its port, and ends with this script, which holds its stdin.
  coproc hosted { node --import ./tests/fixtures/loopback.mjs tests/fixtures/guarded.mjs --consent --challenge=scope=notes:read; }
  read -r -t 30 _ port <&"${hosted[0]}"
  sed -i "s/@PORT@/$port/" "$home/config.yaml"
  export DEMO=$home
  options+=(--home "$home")
fi
popd >/dev/null

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  "$root/build/release/bin/patchbay" "${options[@]}"
else
  echo "There is no display, so here is the status instead." >&2
  "$root/build/release/bin/patchbay-cli" status "${options[@]}"
fi
