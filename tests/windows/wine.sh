#!/usr/bin/env bash
# wine.sh COMMAND...: runs a command where `wine` is a new Windows 10, with Node on its PATH, a desktop that nobody sees,
# and a network that has only loopback. Run it from the top of the checkout, after tests/windows/run.sh has run once.
# WINDOWS_USER names the user there.
set -euo pipefail

if [ -z "${WINEPREFIX:-}" ] || [ "${WINEPREFIX##*/}" != patchbay-prefix ]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  unshare=(unshare --net --mount --pid --fork --mount-proc --kill-child)
  [ "$EUID" = 0 ] || unshare+=(--map-root-user)
  env --ignore-environment PATH="$PATH:/usr/sbin:/sbin" HOME="$scratch" USER="${WINDOWS_USER:-tester}" PATCHBAY_BIN="${PATCHBAY_BIN:-}" \
    LANG=C.UTF-8 WINEPREFIX="$scratch/patchbay-prefix" \
    WINEQT_FORCE_STDERR_LOGGING=1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winebrowser.exe=;winemenubuilder.exe=' WINEPATH="Z:${PWD//\//\\}\\build\\windows\\node" \
    PATCHBAY_TEST_PKI="Z:$scratch/pki" ${PATCHBAY_TEST_GRABS:+"PATCHBAY_TEST_GRABS=Z:$PATCHBAY_TEST_GRABS"} "${unshare[@]}" "$0" "$@"
  exit
fi

ip link set lo up
# Wine shows a file's mode as its access list. With this, a new file is one that others may read.
umask 022
mkdir "$HOME/pki"
tests/fixtures/makepki.sh "$HOME/pki" 2>/dev/null

mkdir -p /tmp/.X11-unix
mount -t tmpfs none /tmp/.X11-unix
exec {number}< <(Xvfb -noreset -displayfd 1 -screen 0 1920x1200x24 2>/dev/null)
read -r -t 30 -u "$number" display
export DISPLAY=:$display

mkdir "$WINEPREFIX"
wineserver --persistent
wine winecfg -v win10 >/dev/null 2>&1
# It takes the place of a window manager.
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1920x1200 /f >/dev/null
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
# Qt would find no fonts of these names, and take a serif one.
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v Tahoma /d 'WenQuanYi Micro Hei' /f >/dev/null
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v Consolas /d 'DejaVu Sans Mono' /f >/dev/null
wineserver --kill && wineserver --wait
wineserver --persistent
wine wineboot >/dev/null 2>&1
# The desktop would otherwise be started by a test's process, and be killed with that one's job.
sleep infinity | wine cmd >/dev/null 2>&1 &
sleep 1
wine rundll32 user32.dll,GetDesktopWindow >/dev/null 2>&1
"$@"
