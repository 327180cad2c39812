#!/usr/bin/env bash
# isolate.sh root|user SCRIPT: runs a test of this folder as root or as an ordinary user, in a network that has only
# loopback. There 203.0.113.0/24 stands for the internet, and the names below resolve.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export PATH=$PATH:/usr/sbin:/sbin

if [ -z "${ISOLATED_AS:-}" ]; then
  export ISOLATED_AS=$EUID
  unshare=(unshare --net --mount)
  [ "$EUID" = 0 ] || unshare+=(--map-root-user)
  if ! "${unshare[@]}" bwrap --unshare-all --ro-bind / / true; then
    echo "This machine does not let bubblewrap run in a namespace of the test's."
    exit 77
  fi
  scratch=$(mktemp -d)
  trap 'rm -f "$scratch/hosts"; rmdir "$scratch"' EXIT
  cat >"$scratch/hosts" <<END
127.0.0.1 localhost inside.example.test
203.0.113.10 api.example.test a.cdn.example.test cdn.example.test other.test
END
  "${unshare[@]}" "$0" "$@" "$scratch"
  exit
fi

ip link set lo up
ip route add local 203.0.113.0/24 dev lo
echo 0 >/proc/sys/net/ipv4/ip_unprivileged_port_start
chmod a+r "$3/hosts"
mount --bind "$3/hosts" /etc/hosts
node=$(realpath "$(command -v node)")
run=("$node" "$here/$2")
[ "$1" = user ] || exec "${run[@]}"
[ "$ISOLATED_AS" = 0 ] || exec unshare --map-user="$ISOLATED_AS" --map-group="$ISOLATED_AS" "${run[@]}"

# The checkout, Node and Python may lie in a folder that only root can enter. Here an open one takes its place.
python=$(realpath -m "$here/../../build/python-servers/bin/python")
needed=("${here%/tests/sandbox}" "${node%/bin/*}" "${python%/bin/*}")
mount -t tmpfs held "$3"
for i in "${!needed[@]}"; do
  mkdir "$3/$i"
  [ ! -d "${needed[i]}" ] || mount --rbind "${needed[i]}" "$3/$i"
done
as_nobody=(setpriv --reuid=65534 --regid=65534 --clear-groups)
for i in "${!needed[@]}"; do
  ! "${as_nobody[@]}" test -x "${needed[i]}" || continue
  folder=${needed[i]}
  until "${as_nobody[@]}" test -x "$(dirname "$folder")"; do folder=$(dirname "$folder"); done
  [ ! -d "$folder" ] || mount -t tmpfs -o mode=755 open "$folder"
  (umask 022 && mkdir -p "${needed[i]}")
  mount --rbind "$3/$i" "${needed[i]}"
done
cd /
exec "${as_nobody[@]}" "${run[@]}"
