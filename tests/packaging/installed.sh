#!/usr/bin/env bash
# What cleanroot.sh runs inside its root, in a home that has the packages and the reference servers.
source checks.sh

install ./patchbay-cli_*.deb
[[ ! $(dpkg-query --show) =~ libqt6(gui|widgets|webengine)|libx11|libwayland|libgl1 ]]
check_server

install ./patchbay_*.deb
check_x11
check_wayland

install ./patchbay-signin_*.deb man-db systemd
for program in patchbay patchbay-cli patchbay-signin; do
  "$program" --version
  man "$program" | grep -c SYNOPSIS >/dev/null
done
systemd-analyze --user verify /usr/lib/systemd/user/patchbay.service
