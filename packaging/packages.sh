# shellcheck shell=bash
# Debian 12 packages, for the scripts that source this file.

build_packages=(
  g++ cmake ninja-build pkg-config ccache mold
  qt6-base-dev qt6-tools-dev qt6-l10n-tools librsvg2-bin libgl-dev
  qt6-webengine-dev libyaml-dev libyaml-cpp-dev nlohmann-json3-dev libboost1.81-dev libstemmer-dev libtomlplusplus-dev zlib1g-dev
  qt6-qpa-plugins libqt6sql6-sqlite qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
  ca-certificates xdg-utils openssh-client bubblewrap
)

# Their code is compiled into the programs, so every download carries their licenses.
header_packages=(libboost1.81-dev nlohmann-json3-dev)

# None of these starts a service.
test_packages=(tinyproxy-bin microsocks openssl libnss-wrapper iproute2 libwrap0 python3-venv curl)

# Run from the top of the checkout.
project_version() {
  sed -n 's/^project(Patchbay VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

# copy_licenses FOLDER PACKAGE...: with the full texts that they refer to.
copy_licenses() {
  local folder=$1 package
  mkdir -p "$folder"
  for package in "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
  done
  cp -rL /usr/share/common-licenses packaging/licenses.md "$folder"
}

# Installs those of the named packages that are missing, and says which.
install_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. Patchbay needs the equivalents of: $*" >&2
    return 0
  fi
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  # The sandbox refuses the bubblewrap that Debian 12 was released with. Its security updates have a newer one.
  if [[ " $* " == *" bubblewrap "* ]] && dpkg --compare-versions "$(dpkg-query --show --showformat='${Version}' bubblewrap 2>/dev/null)" lt-nl 0.12; then
    missing+=(bubblewrap)
  fi
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and sudo is missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source must not stop the others from being used.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian's Node and npm, unless the machine has them from elsewhere.
install_node() {
  command -v node >/dev/null || install_packages nodejs
  command -v npm >/dev/null || install_packages npm
}

# The npm packages of a folder, by default the real servers of tests/. Run from the top of the checkout.
install_counterparts() {
  local folder=${1:-tests}
  cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed" && return 0
  echo "Installing with npm, into $folder/node_modules" >&2
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2 && cp package-lock.json node_modules/.installed)
}

# Installing openssh-server would open this machine to SSH, so the tests get a copy that is only unpacked.
unpack_sshd() {
  [ ! -x /usr/sbin/sshd ] && [ ! -x build/sshd/usr/sbin/sshd ] && command -v apt-get >/dev/null || return 0
  echo "Unpacking openssh-server into build/sshd" >&2
  mkdir -p build/sshd/lists/partial
  local apt=(apt-get -qq -o "Dir::State::lists=$PWD/build/sshd/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o "APT::Sandbox::User=$(id -un)")
  (
    cd build/sshd
    "${apt[@]}" update 2>/dev/null || true
    "${apt[@]}" download openssh-server
    dpkg --extract openssh-server_*.deb .
    rm -r lists openssh-server_*.deb
  ) >&2
}

# The conformance suite needs a newer Node than Debian has. Without micromamba, its tests are reported as skipped.
install_node_24() {
  [ "$(node --print 'parseInt(process.versions.node)')" -lt 24 ] && [ ! -x build/node24/bin/node ] || return 0
  command -v micromamba >/dev/null || return 0
  echo "Installing Node 24 with micromamba, into build/node24" >&2
  micromamba create --yes --quiet --prefix "$PWD/build/node24" --channel conda-forge nodejs=24 >&2
}

# The virtual environment build/NAME, with the packages pinned in tests/python/NAME.txt. Fails without Python 3.11 to
# 3.13 or without PyPI. Run from the top of the checkout.
install_python_packages() {
  local pins=tests/python/$1.txt folder=build/$1
  cmp -s "$pins" "$folder/.installed" && return 0
  echo "Installing with pip, into $folder" >&2
  python3 -m venv --clear "$folder" >&2 &&
    "$folder/bin/pip" install --quiet --no-deps --retries 2 --requirement "$pins" >&2 &&
    cp "$pins" "$folder/.installed"
}

# Puts Node 24 or later on the PATH, or fails. Run from the top of the checkout.
use_node_24() {
  install_node
  install_node_24
  PATH=$PWD/build/node24/bin:$PATH
  [ "$(node --print 'parseInt(process.versions.node)')" -lt 24 ] || return 0
  echo "This needs Node 24 or later. Put that, or micromamba, on the PATH." >&2
  return 1
}

# Unless PATCHBAY_BIN is set, builds the release's patchbay-cli and sets it. Run from the top of the checkout.
provide_cli() {
  [ -z "${PATCHBAY_BIN:-}" ] || return 0
  install_packages "${build_packages[@]}"
  cmake --preset release --log-level=WARNING >&2
  cmake --build --preset release --parallel "$(nproc)" --target patchbay-cli >&2
  PATCHBAY_BIN=$PWD/build/release/bin
}
