#!/usr/bin/env bash
# What cleanroot.sh runs inside its root, in a home that has the archive and the reference servers. It installs only what
# stands in for a user's desktop and servers, and never Qt.
source checks.sh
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

check_server
[[ $(patchbay-cli call everything get-env) != *LD_LIBRARY_PATH* ]]

install openssl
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

install fontconfig-config fonts-dejavu-core
check_x11
check_wayland
[[ $(dpkg-query --show) != *libqt* ]]
