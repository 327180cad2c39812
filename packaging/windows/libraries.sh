# shellcheck shell=bash
# Builds Patchbay's libraries for Windows from Debian's source packages, into build/windows/libraries. Each is built
# once, and again only if its function here changes. Source it at the top of the checkout, after packages.sh.

windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make tcl)
libraries=$PWD/build/windows/libraries
mingw=x86_64-w64-mingw32
toolchain=$PWD/packaging/windows/toolchain.cmake

# Unpacks a source package into the working folder, with apt lists of its own, and keeps its licenses.
unpack_source() {
  mkdir -p lists/partial
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' | sort -u | sed 's/.*/deb-src & main/' >sources.list
  local apt=(apt-get -qq -o "Dir::State::lists=$PWD/lists" -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source --download-only "$1"
  dpkg-source -q --no-check --extract "$1"_*.dsc source
  install -D --mode=644 source/debian/copyright "$libraries/licenses/$1.txt"
}

cmake_source() {
  cmake -S source -B objects -G Ninja --toolchain "$toolchain" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INSTALL_PREFIX="$libraries" "$@"
  cmake --build objects --parallel "$(nproc)"
  cmake --install objects --strip >/dev/null
}

# describe_library NAME FLAGS LIBRARY
describe_library() {
  printf 'Name: %s\nDescription:\nVersion:\nCflags: -I%s %s\nLibs: -L%s -l%s\n' "$1" "$libraries/include" "$2" "$libraries/lib" "$3" \
    >"$libraries/lib/pkgconfig/$1.pc"
}

# These are the same on every system.
build_headers() {
  (cd /usr && cp -r --parents include/{boost,nlohmann,toml++} share/cmake/nlohmann_json lib/*/cmake/[Bb]oost* "$libraries")
}

build_tomlplusplus() {
  local flags=(-DTOML_HEADER_ONLY=0 -DTOML_ENABLE_WINDOWS_COMPAT=0)
  echo '#include <toml++/toml.h>' >toml.cpp
  $mingw-g++-posix -std=c++20 -O2 -DNDEBUG -DTOML_IMPLEMENTATION "${flags[@]}" -I"$libraries/include" -c toml.cpp
  $mingw-ar rcs "$libraries/lib/libtomlplusplus.a" toml.o
  describe_library tomlplusplus "${flags[*]}" tomlplusplus
}

build_libyaml() {
  unpack_source libyaml
  cmake_source -DBUILD_TESTING=OFF
  describe_library yaml-0.1 -DYAML_DECLARE_STATIC yaml
}

build_yaml_cpp() {
  unpack_source yaml-cpp
  cmake_source -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF
  describe_library yaml-cpp '' yaml-cpp
}

build_stemmer() {
  unpack_source snowball
  make --silent -C source snowball # It writes the stemmers' C, so it must run here.
  make --silent -C source --assume-old=snowball CC=$mingw-gcc-posix AR=$mingw-ar libstemmer.a >/dev/null
  cp source/libstemmer.a "$libraries/lib"
  cp source/include/libstemmer.h "$libraries/include"
}

# Debian has taken Qt's own copy out.
build_sqlite() {
  unpack_source sqlite3
  source/configure --quiet --disable-tcl
  make --silent sqlite3.c >/dev/null
  $mingw-gcc-posix -O2 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
  $mingw-ar rcs "$libraries/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$libraries/include"
}

# Tablets need a header that Debian has taken out.
build_qt() {
  unpack_source qt6-base
  cmake_source -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_{opengl,openssl}=no -DFEATURE_system_{sqlite,zlib}=ON \
    -DFEATURE_{concurrent,dbus,pkg_config,printsupport,sql_odbc,tabletevent,vulkan,xml}=OFF
}

provide_windows_libraries() {
  local name stamp work=$PWD/build/windows/work
  mkdir -p "$libraries"/{include,lib/pkgconfig,built}
  for name in headers tomlplusplus libyaml yaml_cpp stemmer sqlite qt; do
    stamp=$libraries/built/$name
    [ "$(cat "$stamp" 2>/dev/null)" != "$(declare -f "build_$name")" ] || continue
    echo "Building $name for Windows" >&2
    rm -rf "$work" && mkdir "$work"
    (cd "$work"; "build_$name") >&2
    declare -f "build_$name" >"$stamp"
  done
  rm -rf "$work"
}

# deploy_libraries FOLDER: puts beside the programs what they load.
deploy_libraries() {
  local plugin
  cp "$libraries"/bin/Qt6{Core,Gui,Network,Sql,Widgets}.dll /usr/$mingw/lib/{libwinpthread-1,zlib1}.dll \
    "$(dirname "$($mingw-g++-posix -print-libgcc-file-name)")"/{libgcc_s_seh-1,libstdc++-6}.dll "$1"
  for plugin in imageformats/qgif imageformats/qjpeg platforms/qwindows \
    sqldrivers/qsqlite tls/qschannelbackend; do
    install -D "$libraries/plugins/$plugin.dll" "$1/plugins/$plugin.dll"
  done
  $mingw-strip "$1"/lib*.dll
  install -D --mode=644 /usr/share/qt6/translations/qtbase_zh_CN.qm "$1/translations/qtbase_zh_CN.qm"
  printf '[Paths]\r\nPrefix=.\r\n' >"$1/qt.conf"
}
