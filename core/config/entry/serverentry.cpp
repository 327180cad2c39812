#include "core/config/entry/serverentry.h"

namespace patchbay {

QString transportName(TransportKind transport)
{
    constexpr std::array names{"stdio", "http", "sse"};
    return names.at(size_t(transport));
}

bool ConnectionSettings::hasHeader(const QString &name) const
{
    return std::ranges::any_of(
        headers, [&](const auto &header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
}

bool ConnectionSettings::usesTokens() const
{
    return transport != TransportKind::Stdio && auth != AuthChoice::Other && !hasHeader("Authorization")
           && url.userInfo().isEmpty();
}

Message Problem::message() const
{
    return line > 0 ? Message::tr("Line %1: %2").arg(line).arg(cause) : cause;
}

std::optional<Error> ServerEntry::invalidity() const
{
    const auto error = std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
    if (error == problems.end())
        return std::nullopt;
    return Error{ErrorKind::InvalidEntry, error->message()};
}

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
