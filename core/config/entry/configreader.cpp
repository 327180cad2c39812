#include "core/config/entry/configreader.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace patchbay {
namespace {

void readTopLevel(const YamlValue &root, Config &config)
{
    const YamlValue concurrency = root["mcp"]["discovery_concurrency"];
    if (const double number = concurrency.toNumber().value_or(-1); number >= 0) {
        config.discoveryConcurrency = int(std::min(std::ceil(number), 1e6));
    } else if (!concurrency.isNull()) {
        config.problems.append({Problem::Severity::Warning, concurrency.line(),
                                Message::tr("“mcp.discovery_concurrency” must be a whole number. Patchbay uses %1.")
                                    .arg(config.discoveryConcurrency)});
    }
    for (const QString &key : root.keys()) {
        if (key != serversKey && !nearMiss(key, {serversKey}).isEmpty())
            config.problems.append({Problem::Severity::Warning, root[key].line(),
                                    Message::tr("“%1” is ignored. Did you mean “%2”?").arg(key).arg(serversKey)});
    }
}

void warnOfAlteredKeys(const Variables &dotEnv, Config &config)
{
    static const QRegularExpression credential("_(TOKEN|SECRET|KEY)$");
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    QStringList names = variableNames(dotEnv);
    names.removeIf(
        [&](const QString &name) { return !name.contains(credential) || !dotEnv[name].contains(beyondAscii); });
    names.sort();
    if (!names.isEmpty())
        config.problems.append(
            {Problem::Severity::Warning, 0,
             Message::tr(
                 "Hermes drops the characters beyond ASCII from %1 in .env, and Patchbay keeps them. If they came in by pasting, type the value again.")
                 .arg(excerpt(names.join(", "), 200))});
}

/// `agent.disabled_toolsets` and `platform_toolsets`.
class PlatformRules
{
public:
    /// `enabled` names all the servers that are on.
    PlatformRules(const YamlValue &root, const QSet<QString> &enabled)
        : m_disabled(namesIn(root["agent"]["disabled_toolsets"]))
    {
        const YamlValue platforms = root["platform_toolsets"];
        for (qsizetype i = 0; i < platforms.keys().size(); ++i) {
            const QSet<QString> names = namesIn(platforms.items()[i]);
            m_platforms.append({platforms.keys()[i], names, names.intersects(enabled)});
        }
    }

    PlatformAccess accessTo(const QString &server) const
    {
        const QString toolset = "mcp-" + server;
        PlatformAccess access{m_disabled.contains(server) || m_disabled.contains(toolset)};
        for (const auto &[platform, names, namesAServer] : m_platforms) {
            // A list that names no enabled server stands for all of them.
            const bool isListed = !names.contains("no_mcp") && (names.contains(server) || !namesAServer);
            if (!isListed && !names.contains(toolset))
                access.denied.append(platform);
        }
        return access;
    }

private:
    struct Platform
    {
        QString name;
        QSet<QString> toolsets;
        bool namesAServer = false;
    };

    static QSet<QString> namesIn(const YamlValue &list)
    {
        QSet<QString> names;
        for (const YamlValue &item : list.isList() ? list.items() : QList<YamlValue>())
            names.insert(item.toText());
        return names;
    }

    QSet<QString> m_disabled;
    QList<Platform> m_platforms;
};

/// The keys outside `mcp_servers` that bear on its entries.
void applySharedSettings(const YamlValue &root, Config &config)
{
    QSet<QString> enabled;
    for (const ServerEntry &entry : std::as_const(config.servers)) {
        if (entry.enabled)
            enabled.insert(entry.name);
    }
    const YamlValue timeout = root["timeouts"]["mcp"]["tool_call"];
    if (!timeout.isNull() && !timeout.toNumber())
        config.problems.append({Problem::Severity::Warning, timeout.line(),
                                Message::tr("“timeouts.mcp.tool_call” is ignored. It must be a number of seconds.")});
    const QList<YamlValue> typed = root[serversKey].items();
    const PlatformRules platforms(root, enabled);
    for (qsizetype i = 0; i < typed.size(); ++i) {
        ServerEntry &entry = config.servers[i];
        if (entry.enabled)
            entry.platforms = platforms.accessTo(entry.name);
        // To Hermes, zero or less means no limit.
        if (timeout.toNumber() && typed[i]["timeout"].isNull())
            entry.callTimeout = timeout.toDuration().value_or(std::chrono::hours(24));
    }
}

} // namespace

Status checkConfigShape(const YamlValue &root)
{
    const auto notAMap = [](const YamlValue &place, const Message &cause) {
        return Error{ErrorKind::BrokenConfig, Message::tr("line %1: %2").arg(place.line()).arg(cause)};
    };
    const YamlValue servers = root[serversKey];
    if (!root.isMap() && !root.isNull())
        return notAMap(root, Message::tr("the file must hold keys and values, such as “mcp_servers:”."));
    if (!servers.isMap() && !servers.isNull() && servers != YamlValue::list())
        return notAMap(servers,
                       Message::tr("“mcp_servers” must be a map of server names to their settings, without dashes."));
    return Done{};
}

Result<Config> readConfig(const YamlValue &root, const Environment &environment)
{
    EntryCache cache;
    return readConfig(root, environment, cache);
}

Result<Config> readConfig(const YamlValue &root, const Environment &environment, EntryCache &cache)
{
    if (const Status shape = checkConfigShape(root); !shape)
        return shape.error();
    Config config{cache.read(root[serversKey], environment)};
    readTopLevel(root, config);
    warnOfAlteredKeys(environment.dotEnv, config);
    applySharedSettings(root, config);
    return config;
}

Message widenedPlatforms(const Config &before, const Config &after)
{
    QHash<QString, const ServerEntry *> entries;
    for (const ServerEntry &entry : after.servers)
        entries.insert(entry.name, &entry);
    QStringList platforms;
    for (const ServerEntry &former : before.servers) {
        const ServerEntry *entry = entries.value(former.name);
        for (const QString &platform : former.platforms.denied) {
            if (entry && entry->enabled && !entry->platforms.deniedEverywhere
                && !entry->platforms.denied.contains(platform))
                platforms.append(platform);
        }
    }
    platforms.removeDuplicates();
    return platforms.isEmpty()
               ? Message()
               : Message::tr(
                     "“platform_toolsets” now lists no server that is on for %1, so Hermes gives it all of them. To give it none, add no_mcp to its list.")
                     .arg(platforms.join(", "));
}

} // namespace patchbay
