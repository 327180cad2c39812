#!/usr/bin/env bash
# What cleanroot.sh runs inside its root, in a home that has the packages and the reference servers.
set -euo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR

install() { sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >install.log 2>&1 || { cat install.log; return 1; }; }
eventually() { timeout 60 bash -c "until $1; do sleep 0.2; done"; }
sudo apt-get update -qq

install ./patchbay-cli_*.deb nodejs
[ "$(dpkg-query --show | grep -cE '^(libqt6(gui|widgets|webengine)|libx11|libwayland|libgl1)')" = 0 ]
patchbay-cli add everything -- node ~/node_modules/@modelcontextprotocol/server-everything/dist/index.js
patchbay-cli status | tee status.txt
grep -q 'everything *connected' status.txt
patchbay-cli call everything echo '{"message": "hello"}' | grep -q hello
[ -s ~/.hermes/patchbay/history.sqlite ]

export XDG_RUNTIME_DIR=~/run LANG=C.UTF-8
mkdir -m 700 "$XDG_RUNTIME_DIR"
install ./patchbay_*.deb xvfb x11-utils
Xvfb :1 -nolisten tcp 2>/dev/null &
export DISPLAY=:1
eventually 'xwininfo -root >/dev/null 2>&1'
patchbay &
eventually 'xwininfo -name Patchbay 2>/dev/null | grep -q IsViewable'
eventually "patchbay-cli reload --json | grep -q true"
kill $! && wait $!
echo "The window opened on X11."

install weston
weston --backend=headless-backend.so --socket=wayland-1 >weston.log 2>&1 &
eventually "[ -S $XDG_RUNTIME_DIR/wayland-1 ]"
DISPLAY='' XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland-1 WAYLAND_DEBUG=client patchbay 2>wayland.log &
eventually 'grep -q "set_app_id(\"patchbay\")" wayland.log && grep -q "wl_surface.*attach(wl_buffer" wayland.log'
kill $! && wait $!
echo "The window opened on Wayland."

install ./patchbay-signin_*.deb man-db systemd
for program in patchbay patchbay-cli patchbay-signin; do
  "$program" --version
  man "$program" | grep -c SYNOPSIS >/dev/null
done
systemd-analyze --user verify /usr/lib/systemd/user/patchbay.service
