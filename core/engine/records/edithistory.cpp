#include "core/engine/records/edithistory.h"

#include "core/agents/agentsyaml.h"
#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/messagejson.h"
#include "core/config/edit/entrytext.h"
#include "core/config/yaml/yamlemitter.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

Json toJson(const EntryChange &change)
{
    Json variables = Json::object();
    for (const auto &[name, value] : change.variables.asKeyValueRange())
        variables[name.toStdString()] = value ? Json(*value) : Json();
    YamlValue holder;
    holder.set("entry", change.value.value_or(YamlValue()));
    Json json{{"name", change.name},
              {"newName", change.newName},
              {"yaml", change.value ? Json(yamlTextOf(holder).toStdString()) : Json()},
              {"variables", variables}};
    if (!change.keyPath.isEmpty())
        json["keyPath"] = std::vector<QString>(change.keyPath.begin(), change.keyPath.end());
    return json;
}

Result<EntryChange> changeIn(const Json &json)
{
    const Result<YamlDocument> holder = parseYaml(textOf(member(json, "yaml")).toUtf8());
    if (!holder)
        return holder.error();
    const YamlValue &root = holder->root.value;
    EntryChange change{textOf(member(json, "name")),
                       root.contains("entry") ? std::optional(root["entry"]) : std::nullopt,
                       textOf(member(json, "newName"))};
    for (const auto &[name, value] : member(json, "variables").items())
        change.variables[QString::fromStdString(name)] =
            value.is_string() ? std::optional(textOf(value)) : std::nullopt;
    std::ranges::transform(member(json, "keyPath"), std::back_inserter(change.keyPath), textOf);
    return change;
}

/// In Base64, since the bytes around an edit may begin or end inside a character.
Json toJson(const TextHunk &hunk)
{
    return {{"position", hunk.position},
            {"before", hunk.before.toBase64().toStdString()},
            {"after", hunk.after.toBase64().toStdString()}};
}

TextHunk hunkIn(const Json &json)
{
    const auto bytes = [&](std::string_view key) {
        return QByteArray::fromBase64(textOf(member(json, key)).toLatin1());
    };
    return {json["position"].get<qsizetype>(), bytes("before"), bytes("after")};
}

Json toJson(const EditRecord &record)
{
    const auto pairAt = [&](qsizetype i) {
        return Json{{"made", toJson(record.made[i])}, {"inverse", toJson(record.inverse[i])}};
    };
    Json json = pairAt(0);
    for (qsizetype i = 1; i < record.made.size(); ++i)
        json["more"].push_back(pairAt(i));
    json.update(toJson(record.hunk));
    return json;
}

Json toJson(const AgentsRecord &record)
{
    const YamlValue values = YamlValue::map({"before", "after"}, {record.before, record.after});
    Json json{{"agentsPath", std::vector<QString>(record.path.begin(), record.path.end())},
              {"yaml", yamlTextOf(values).toStdString()}};
    json.update(toJson(record.hunk));
    return json;
}

std::optional<std::variant<EditRecord, AgentsRecord>> recordIn(const Json &json)
{
    if (!member(json, "position").is_number_unsigned())
        return std::nullopt;
    if (const Json &place = member(json, "agentsPath"); place.size() > 1) {
        const Result<YamlDocument> values = parseYaml(textOf(member(json, "yaml")).toUtf8());
        if (!values)
            return std::nullopt;
        AgentsRecord record{{}, values->root.value["before"], values->root.value["after"], hunkIn(json)};
        std::ranges::transform(place, std::back_inserter(record.path), textOf);
        return record;
    }
    EditRecord record{.hunk = hunkIn(json), .changedAnything = true};
    const auto addPair = [&](const Json &pair) {
        const Result<EntryChange> made = changeIn(member(pair, "made"));
        const Result<EntryChange> inverse = changeIn(member(pair, "inverse"));
        if (!made || !inverse || (made->subject().isEmpty() && made->variables.isEmpty()))
            return false;
        record.made.append(*made);
        record.inverse.append(*inverse);
        return true;
    };
    if (!addPair(json) || !std::ranges::all_of(member(json, "more"), addPair))
        return std::nullopt;
    return record;
}

} // namespace

bool EditHistory::Step::changedAnything() const
{
    const auto *agents = std::get_if<AgentsRecord>(&record);
    return agents ? agents->changedAnything() : std::get<EditRecord>(record).changedAnything;
}

VersionedFile EditHistory::fileOf(qint64 id) const
{
    return {m_folder + u'/' + QString::number(id) + ".json", 1, 8 * limits::configBytes};
}

QList<qint64> EditHistory::idsNewestFirst() const
{
    QList<qint64> ids;
    for (const QString &file : QDir(m_folder).entryList({"*.json"}, QDir::Files))
        ids.append(file.section(u'.', 0, 0).toLongLong());
    std::ranges::sort(ids, std::greater());
    return ids;
}

Result<qint64> EditHistory::add(Step step) const
{
    const QList<qint64> ids = idsNewestFirst();
    step.id = std::max(QDateTime::currentMSecsSinceEpoch(), ids.value(0) + 1);
    if (const Status written = write(step); !written)
        return written.error();
    for (const qint64 old : ids.mid(limits::pastEdits - 1))
        logFailure(lcStorage(), "remove an old edit", removeFile(fileOf(old).path()));
    return step.id;
}

Status EditHistory::write(const Step &step) const
{
    Json json{{"summary", messageToJson(step.receipt.summary)},
              {"filterChanged", step.receipt.filterChanged},
              {"undone", step.isUndone}};
    json.update(std::visit([](const auto &record) { return toJson(record); }, step.record));
    return fileOf(step.id).write(json);
}

Json EditHistory::headerOf(qint64 id) const
{
    Result<VersionedFile::Contents> file = fileOf(id).read();
    return file && file->isCurrent ? std::move(file->header) : Json();
}

std::optional<Message> EditHistory::summaryOf(qint64 id, bool isUndone) const
{
    const Json json = headerOf(id);
    return member(json, "undone") == isUndone ? std::optional(messageFromJson(member(json, "summary"))) : std::nullopt;
}

Result<EditHistory::Step> EditHistory::find(qint64 id) const
{
    const Json json = headerOf(id);
    const auto record = recordIn(json);
    if (!record)
        return Error{ErrorKind::EditOutdated, Message::tr("That edit is no longer in the history.")};
    return Step{id,
                {true, messageFromJson(member(json, "summary")), member(json, "filterChanged") == true},
                *record,
                member(json, "undone") == true};
}

Status EditHistory::markUndone(qint64 id, bool isUndone) const
{
    Result<Step> step = find(id);
    if (!step)
        return step.error();
    step->isUndone = isUndone;
    return write(*step);
}

QList<PastEdit> EditHistory::list(const ConfigContents &contents, const AgentsConfig &agents) const
{
    const YamlValue agentsRoot = agentsYamlOf(agents);
    QList<PastEdit> edits;
    for (const qint64 id : idsNewestFirst().mid(0, limits::pastEdits)) {
        const Result<Step> step = find(id);
        if (!step) {
            qCWarning(lcStorage) << fileOf(id).path() << "cannot be read, and is left out of the history.";
            continue;
        }
        PastEdit edit{.id = id, .time = QDateTime::fromMSecsSinceEpoch(id).toUTC(), .summary = step->receipt.summary};
        bool isApplied = false;
        if (const auto *record = std::get_if<EditRecord>(&step->record)) {
            isApplied = record->changedSince(contents).isEmpty();
            edit.server = record->made.size() == 1 ? record->made.first().newName : QString();
            for (qsizetype i = 0; i < record->made.size(); ++i) {
                edit.diff += maskedDiff(record->inverse[i], record->made[i]);
                edit.variables += record->made[i].variables.keys();
            }
        } else {
            const auto &ofAgents = std::get<AgentsRecord>(step->record);
            isApplied = !agents.error && ofAgents.isStillApplied(agentsRoot);
            edit.server = ofAgents.path.size() == overridePath({}, {}).size() ? ofAgents.path[1] : QString();
            edit.diff = ofAgents.maskedDiff();
        }
        using enum PastEdit::State;
        edit.state = step->isUndone ? Undone : isApplied ? Applied : Superseded;
        edits.append(edit);
    }
    return edits;
}

} // namespace patchbay
