# shellcheck shell=bash
# What installed.sh and unpacked.sh both check inside a root, with the programs that are on the PATH.
set -Eeuo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR

export XDG_RUNTIME_DIR=~/run LANG=C.UTF-8
mkdir -m 700 "$XDG_RUNTIME_DIR"
sudo apt-get update -qq

install() { sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >install.log 2>&1 || { cat install.log; return 1; }; }
eventually() { timeout 60 bash -c "until $1; do sleep 0.2; done"; }

check_server() {
  install nodejs
  patchbay-cli add everything -- node ~/node_modules/@modelcontextprotocol/server-everything/dist/index.js
  patchbay-cli status | tee status.txt
  grep -q 'everything *connected' status.txt
  patchbay-cli call everything echo '{"message": "hello"}' | grep -q hello
  [ -s ~/.hermes/patchbay/history.sqlite ]
}

# It leaves a screenshot in window.xwd.
check_x11() {
  install xvfb x11-utils x11-apps
  Xvfb :1 -screen 0 1280x800x24 -nolisten tcp 2>/dev/null &
  local -x DISPLAY=:1
  eventually 'xwininfo -root >/dev/null 2>&1'
  patchbay &
  eventually 'xwininfo -name Patchbay 2>/dev/null | grep -q IsViewable'
  eventually "patchbay-cli reload --json | grep -q true"
  xwd -root -out window.xwd
  kill $! && wait $!
  echo "The window opened on X11."
}

check_wayland() {
  install weston
  weston --backend=headless-backend.so --socket=wayland-1 >weston.log 2>&1 &
  eventually "[ -S $XDG_RUNTIME_DIR/wayland-1 ]"
  XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland-1 WAYLAND_DEBUG=client patchbay 2>wayland.log &
  eventually 'grep -q "set_app_id(\"patchbay\")" wayland.log && grep -q "wl_surface.*attach(wl_buffer" wayland.log'
  kill $! && wait $!
  echo "The window opened on Wayland."
}
