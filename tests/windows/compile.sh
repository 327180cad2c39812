#!/usr/bin/env bash
# Has MinGW check the platform layer for Windows. Linux's Qt headers serve for that, so no Qt has to be built.
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/packages.sh
install_packages g++-mingw-w64-x86-64-posix

qt=$(/usr/lib/qt6/bin/qtpaths --query QT_INSTALL_HEADERS)
printf '#include "%s"\n' core/platform/*.cpp core/platform/windows/*.cpp |
  x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Wextra -Werror -DNOMINMAX -DWIN32_LEAN_AND_MEAN -DUNICODE \
    -I. -isystem "$qt" -isystem "$qt/QtCore" -isystem "$qt/QtNetwork" -x c++ -
