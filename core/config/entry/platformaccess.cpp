#include "core/config/entry/platformaccess.h"

namespace patchbay {

PlatformAccess PlatformAccess::of(const QString &server, const YamlValue &root, const QSet<QString> &enabled)
{
    const auto namesIn = [](const YamlValue &list) {
        QSet<QString> names;
        for (const YamlValue &item : list.isList() ? list.items() : QList<YamlValue>())
            names.insert(item.toText());
        return names;
    };
    const QString toolset = "mcp-" + server;
    PlatformAccess access{namesIn(root["agent"]["disabled_toolsets"]).intersects({server, toolset})};
    const YamlValue platforms = root["platform_toolsets"];
    for (const QString &platform : platforms.keys()) {
        // A list that names no enabled server stands for all of them.
        const QSet<QString> names = namesIn(platforms[platform]);
        const bool isListed = !names.contains("no_mcp") && (names.contains(server) || !names.intersects(enabled));
        if (!isListed && !names.contains(toolset))
            access.denied.append(platform);
    }
    return access;
}

} // namespace patchbay
