#!/usr/bin/env bash
# What cleanroot.sh runs inside its root, in a home that has the archive and the reference servers. It installs only what
# stands in for a user's desktop and servers, and never Qt.
set -euo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR

install() { sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >install.log 2>&1 || { cat install.log; return 1; }; }
eventually() { timeout 60 bash -c "until $1; do sleep 0.2; done"; }
sudo apt-get update -qq
install xz-utils

mkdir 'my 程序'
unpack() { tar -xf patchbay-*.tar.xz -C 'my 程序'; }
unpack
PATH="$HOME/my 程序/patchbay/bin:$PATH"
patchbay-cli --version
patchbay --version
for plugin in 'my 程序'/patchbay/lib/patchbay/plugins/*/*.so; do
  [[ $(LD_LIBRARY_PATH="$HOME/my 程序/patchbay/lib/patchbay" ldd "$plugin") != *'not found'* ]]
done

install nodejs openssl
patchbay-cli add everything -- node ~/node_modules/@modelcontextprotocol/server-everything/dist/index.js
patchbay-cli call everything echo '{"message": "hello"}' | grep -q hello
[ -s ~/.hermes/patchbay/history.sqlite ]
[[ $(patchbay-cli call everything get-env) != *LD_LIBRARY_PATH* ]]

openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert 2>/dev/null
openssl s_server -quiet -www -accept 127.0.0.1:18443 -key key -cert cert 2>/dev/null &
patchbay-cli add secure --url https://127.0.0.1:18443/mcp
eventually '{ patchbay-cli status secure || true; } | grep -q "certificate"'
kill $!
patchbay-cli remove secure

mkdir ~/.cursor
patchbay-cli connect cursor >/dev/null
unpack
patchbay-cli agents | grep -Eq 'cursor +needs restart'
mv 'my 程序' moved
PATH=$HOME/moved/patchbay/bin:$PATH
{ patchbay-cli agents || true; } | grep -Eq 'cursor +needs repair'

export XDG_RUNTIME_DIR=~/run LANG=C.UTF-8
mkdir -m 700 "$XDG_RUNTIME_DIR"
install xvfb x11-utils x11-apps fontconfig-config fonts-dejavu-core weston
[ "$(dpkg-query --show | grep -c '^libqt')" = 0 ]
Xvfb :1 -nolisten tcp 2>/dev/null &
export DISPLAY=:1
eventually 'xwininfo -root >/dev/null 2>&1'
patchbay &
eventually 'xwininfo -name Patchbay 2>/dev/null | grep -q IsViewable'
eventually "patchbay-cli reload --json | grep -q true"
xwd -root -out window.xwd
kill $! && wait $!
echo "The window opened on X11."

weston --backend=headless-backend.so --socket=wayland-1 >weston.log 2>&1 &
eventually "[ -S $XDG_RUNTIME_DIR/wayland-1 ]"
DISPLAY='' XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland-1 WAYLAND_DEBUG=client patchbay 2>wayland.log &
eventually 'grep -q "wl_surface.*attach(wl_buffer" wayland.log'
kill $! && wait $!
echo "The window opened on Wayland."
