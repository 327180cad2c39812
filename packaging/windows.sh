#!/usr/bin/env bash
# Cross-builds Patchbay for 64-bit Windows into build/windows/patchbay/, and packs that as a zip and as an installer.
# The first run also builds Qt.
set -euo pipefail
cd "$(dirname "$0")/.."

source packaging/packages.sh
source packaging/windows/libraries.sh
install_packages "${build_packages[@]}" "${windows_packages[@]}" nsis zip
provide_windows_libraries

cmake --preset windows --log-level=WARNING >&2
cmake --build --preset windows --parallel "$(nproc)" --target patchbay >&2

folder=build/windows/patchbay
name=patchbay-$(project_version)-windows-x64
rm -rf $folder build/windows/patchbay-*.{zip,exe}
cmake --install build/windows/objects --strip --prefix $folder >/dev/null
deploy_libraries $folder
cp -r "$libraries/licenses" $folder
copy_licenses $folder/licenses gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 "${header_packages[@]}" \
  libtomlplusplus-dev qt6-translations-l10n

(cd build/windows && zip --quiet --recurse-paths "$name.zip" patchbay)

# The uninstaller removes these and nothing else.
(cd $folder && find . -depth -mindepth 1 -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134') \
  >build/windows/objects/installed.nsh
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$(project_version)" -DFOLDER="$PWD/$folder" \
  -DINSTALLED="$PWD/build/windows/objects/installed.nsh" -DOUTPUT="$PWD/build/windows/$name-setup.exe" packaging/windows/installer.nsi
ls build/windows/"$name"*
