#include "core/platform/portablecli.h"

#include "core/platform/programsearch.h"

#include <QLibraryInfo>
#include <QSysInfo>

namespace patchbay {

namespace {

// The dynamic linker lists what the program would load, with the plugins and OpenSSL that Qt opens later. The C library
// must be the other machine's own. The program looks in ../lib/patchbay first: see app/CMakeLists.txt.
constexpr auto packerScript = R"sh(set -e
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir -p cli/bin cli/lib/patchbay/plugins/sqldrivers cli/lib/patchbay/plugins/tls
ln -s "$1" cli/bin/patchbay-cli
printf '[Paths]\nPrefix=../lib/patchbay\nPlugins=plugins\n' > cli/bin/qt.conf
later=libssl.so.3
for plugin in sqldrivers/libqsqlite.so tls/libqopensslbackend.so; do
  ln -s "$2/$plugin" cli/lib/patchbay/plugins/$plugin
  later="$later cli/lib/patchbay/plugins/$plugin"
done
LD_TRACE_LOADED_OBJECTS=1 LD_PRELOAD=$later "$1" > loaded
sed -n '/^.lib\(c\|m\|dl\|pthread\|resolv\|rt\)\.so/d; s/^.\([^ /]*\) => \(.*\) (0x.*/\1 \2/p' loaded |
  while read -r name path; do ln -s "$path" "cli/lib/patchbay/$name"; done
tar -c -h -I 'gzip -1' cli)sh";

} // namespace

std::optional<PortableCli> portableCli(const Variables &environment)
{
    ProcessSpec packer = shellCommand(packerScript, environment);
    packer.arguments << "sh" << siblingProgram("patchbay-cli") << QLibraryInfo::path(QLibraryInfo::PluginsPath);
    return PortableCli{packer, QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64"),
                       QVersionNumber(__GLIBC__, __GLIBC_MINOR__)};
}

} // namespace patchbay
