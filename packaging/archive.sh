#!/usr/bin/env bash
# Builds the window and the command line into build/archive/patchbay/, with every library but the C library, and packs
# that. It runs on any Linux whose glibc is as new as this machine's.
set -euo pipefail
cd "$(dirname "$0")/.."

source packaging/packages.sh
install_packages "${build_packages[@]}" qt6-wayland fcitx5-frontend-qt6 qt6-xdgdesktopportal-platformtheme xz-utils
cmake --preset release --log-level=WARNING >&2
cmake --build --preset release --parallel "$(nproc)" --target patchbay >&2

# The folder has no version in its name, so that unpacking an update keeps the paths in the agents' configs.
folder=build/archive/patchbay
archive=build/archive/patchbay-$(project_version)-linux-$(uname -m).tar.xz
rm -rf build/archive
for component in patchbay-cli patchbay license; do
  cmake --install build/release --strip --prefix $folder --component $component >/dev/null
done
rm -r $folder/lib/systemd # It names the path of an installed program.

qt=$(/usr/lib/qt6/bin/qtpaths --query QT_INSTALL_PLUGINS)
plugins=(
  imageformats/libq{gif,jpeg}.so networkinformation/libqnetworkmanager.so platforms/libq{xcb,wayland-generic}.so
  platforminputcontexts/lib{compose,fcitx5,ibus}platforminputcontextplugin.so platformthemes/libqxdgdesktopportal.so
  sqldrivers/libqsqlite.so tls/libqopensslbackend.so wayland-decoration-client/libbradient.so
  wayland-shell-integration/libxdg-shell.so
)
# Qt opens OpenSSL by its name, so no program lists it.
files=("${plugins[@]/#/$qt/}" "$(g++ -print-file-name=libssl.so.3)")
mapfile -t libraries < <({ ldd $folder/bin/* "${files[@]}" | sed -n 's/.* => \(\/.*\) (0x.*/\1/p'; echo "${files[-1]}"; } |
  grep -Ev '/lib(c|m|dl|pthread|resolv|rt)\.so' | sort -u)

mkdir -p $folder/lib/patchbay
cp --dereference "${libraries[@]}" $folder/lib/patchbay
for plugin in "${plugins[@]}"; do
  install -D --mode=644 "$qt/$plugin" "$folder/lib/patchbay/plugins/$plugin"
done
install -D --mode=644 /usr/share/qt6/translations/qtbase_zh_CN.qm $folder/lib/patchbay/translations/qtbase_zh_CN.qm
printf '[Paths]\nPrefix=../lib/patchbay\nPlugins=plugins\nTranslations=translations\n' >$folder/bin/qt.conf

# dpkg knows some files by /lib and others by /usr/lib.
mapfile -t owners < <(realpath "${libraries[@]}" "${files[@]}" | sed 's/^\/usr/*/' | xargs dpkg --search | cut -d: -f1 | sort -u)
copy_licenses $folder/licenses "${owners[@]}" "${header_packages[@]}" qt6-translations-l10n

tar --create --use-compress-program='xz --threads=0' --owner=0 --group=0 --mode=go+rX --directory=build/archive --file="$archive" patchbay
echo "$archive"
