#include "core/engine/connect/connectionfile.h"

#include "core/agents/agentsyaml.h"
#include "core/base/limits.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/storage/backups.h"

#include <QFileInfo>

namespace patchbay {

namespace {

Json listToJson(const QStringList &list)
{
    return std::vector<QString>(list.begin(), list.end());
}

QStringList listFromJson(const Json &json)
{
    QStringList list;
    std::ranges::transform(json, std::back_inserter(list), textOf);
    return list;
}

/// As `agents.yaml` spells it.
std::string accessToText(const std::optional<AgentAccess> &access)
{
    return access ? yamlTextOf(agentsYamlOf({{*access}})).toStdString() : std::string();
}

Result<std::optional<AgentAccess>> accessFromText(const Json &text)
{
    const Result<YamlDocument> document = parseYaml(textOf(text).toUtf8());
    const Result<AgentsConfig> config = document ? readAgentsYaml(document->root.value) : document.error();
    if (!config)
        return config.error();
    return config->accesses.isEmpty() ? std::nullopt : std::optional(config->accesses.first());
}

} // namespace

ConnectionFile::ConnectionFile(const QString &ownFolder, const QString &agent)
    : m_ownFolder(ownFolder)
    , m_agent(agent)
    , m_file(ownFolder + "/connections/" + agent + ".record", 1, 3 * limits::messageBytes,
             VersionedFile::Layout::HeaderLine)
{}

Result<std::optional<ConnectionRecord>> ConnectionFile::read() const
{
    const Result<VersionedFile::Contents> file = m_file.read();
    if (!file)
        return file.error();
    if (!file->exists)
        return std::optional<ConnectionRecord>();
    if (file->isNewer)
        return newerFormatError(m_file.path());

    const Json &header = file->header;
    const auto sizeOf = [&](std::string_view key) {
        return member(header, key).is_number_unsigned() ? member(header, key).get<qsizetype>() : -1;
    };
    const qsizetype afterBytes = sizeOf("afterBytes");
    const qsizetype beforeBytes = sizeOf("beforeBytes");
    const auto accessBefore = accessFromText(member(header, "accessBefore"));
    const auto accessAfter = accessFromText(member(header, "accessAfter"));
    ConnectionRecord record{.configFile = textOf(member(header, "configFile")),
                            .newFolders = listFromJson(member(header, "newFolders")),
                            .hasConnected = member(header, "hasConnected") == true};
    if (!file->isCurrent || record.configFile.isEmpty() || !accessBefore || !accessAfter || afterBytes < 0
        || file->body.size() - afterBytes != std::max<qsizetype>(beforeBytes, 0)) {
        const Message cause = Message::tr(
            "%1 is damaged, so it is not known what connecting changed. Remove it. Copies of the agent’s config are in %2.");
        return Error{ErrorKind::File, cause.arg(m_file.path()).arg(m_ownFolder + "/backups")};
    }
    record.after = file->body.first(afterBytes);
    if (beforeBytes >= 0)
        record.before = file->body.sliced(afterBytes);
    for (const Json &server : member(header, "servers"))
        record.servers.append({textOf(member(server, "name")), textOf(member(server, "digest")),
                               listFromJson(member(server, "variables"))});
    record.accessBefore = *accessBefore;
    record.accessAfter = *accessAfter;
    return std::optional(record);
}

Status ConnectionFile::write(const std::optional<ConnectionRecord> &record) const
{
    if (!record)
        return removeFile(m_file.path());
    Json servers = Json::array();
    for (const AdoptedServer &server : record->servers)
        servers.push_back(
            {{"name", server.name}, {"digest", server.digest}, {"variables", listToJson(server.variables)}});
    return m_file.write({{"configFile", record->configFile},
                         {"afterBytes", record->after.size()},
                         {"beforeBytes", record->before ? Json(record->before->size()) : Json()},
                         {"newFolders", listToJson(record->newFolders)},
                         {"servers", servers},
                         {"accessBefore", accessToText(record->accessBefore)},
                         {"accessAfter", accessToText(record->accessAfter)},
                         {"hasConnected", record->hasConnected}},
                        record->after + record->before.value_or(QByteArray()));
}

Status ConnectionFile::markConnected() const
{
    Result<std::optional<ConnectionRecord>> record = read();
    if (!record)
        return record.error();
    if (!*record || std::exchange((*record)->hasConnected, true))
        return Done{};
    return write(*record);
}

Status ConnectionFile::keepBackup(const QString &configFile, const QByteArray &text) const
{
    constexpr int backupsKept = 10;
    return patchbay::keepBackup(m_ownFolder + "/backups", m_agent, QFileInfo(configFile).suffix(), text, backupsKept);
}

} // namespace patchbay
