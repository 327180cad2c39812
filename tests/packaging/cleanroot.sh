#!/usr/bin/env bash
# Each check runs in a minimal Debian root of its own under build/, as an ordinary user there. Name one to run only that.
#   packages   installs what packaging/deb.sh built, runs `status` against a real server, and opens the window
#   archive    does the same with what packaging/archive.sh built, on Debian 12 and 13, with nothing installed for it
#   clone      runs the README's two commands in a fresh clone of HEAD
set -euo pipefail
cd "$(dirname "$0")/../.."
if [ "$(id -u)" != 0 ]; then
  echo "Making a root and entering it needs root. Run this with sudo." >&2
  exit 1
fi

source packaging/packages.sh
install_packages mmdebstrap git

# make_root NAME [RELEASE]. The root gets its packages the way this machine does, and has nothing of it but that.
make_root() {
  local release=${2:-bookworm}
  root=$PWD/build/roots/$1
  rm -rf --one-file-system "$root"
  mkdir -p build/roots
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' | sort -u | sed "s/bookworm/$release/; s/.*/deb & main/" |
    mmdebstrap --quiet --variant=minbase --include=sudo --aptopt="Acquire::Retries 3; $(apt-config dump Acquire::http Acquire::https)" "$release" "$root" -
  cp /etc/hosts /etc/resolv.conf "$root/etc"
  mkdir -p "$root/usr/local/share/ca-certificates"
  cp -r /usr/local/share/ca-certificates "$root/usr/local/share"
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
  chroot "$root" useradd --create-home --shell /bin/bash someone
  echo 'someone ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/someone"
}

# In namespaces of its own, so that no mount and no process is left.
as_someone() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --kill-child sh -ec '
    mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
    chroot "$0" chown -R someone: /home/someone
    chroot "$0" runuser --login someone --command "$1"' "$root" "$1" </dev/null
}

check_packages() {
  packaging/deb.sh
  install_node
  install_counterparts
  make_root packages
  cp build/deb/*.deb tests/packaging/{checks,installed}.sh "$root/home/someone"
  cp -r tests/node_modules "$root/home/someone"
  as_someone 'bash installed.sh'
}

check_archive() {
  local archive release
  archive=$(packaging/archive.sh)
  install_node
  install_counterparts
  for release in bookworm trixie; do
    make_root "archive-$release" $release
    cp "$archive" tests/packaging/{checks,unpacked}.sh "$root/home/someone"
    cp -r tests/node_modules "$root/home/someone"
    as_someone 'bash unpacked.sh'
  done
}

check_clone() {
  make_root clone
  git clone --quiet . "$root/home/someone/patchbay"
  as_someone 'export NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt; cd patchbay && packaging/run.sh && tests/run.sh'
}

[ $# -gt 0 ] || set -- packages archive clone
for check in "$@"; do
  "check_$check"
  echo "$check: passed"
done
