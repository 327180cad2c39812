#!/usr/bin/env bash
# Builds the three Debian packages into build/deb/, and has lintian check them.
set -euo pipefail
cd "$(dirname "$0")/.."

source packaging/packages.sh
install_packages "${build_packages[@]}" build-essential debhelper fakeroot lintian appstream desktop-file-utils

version=$(project_version)
export PATCHBAY_SOURCE=$PWD
work=build/deb/patchbay
rm -rf "$work/debian" build/deb/*.deb
mkdir -p "$work"
cp -r packaging/debian "$work"
cat >"$work/debian/changelog" <<END
patchbay ($version) bookworm; urgency=medium

  * Built from source.

 -- $(sed -n 's/^Maintainer: //p' packaging/debian/control)  $(date --rfc-email)
END
(cd "$work" && dpkg-buildpackage --build=binary --no-sign --no-pre-clean) >&2

lintian --fail-on error build/deb/*.deb
ls build/deb/*.deb
