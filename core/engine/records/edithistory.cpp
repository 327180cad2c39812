#include "core/engine/records/edithistory.h"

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
    return {{"name", change.name},
            {"newName", change.newName},
            {"yaml", change.value ? Json(yamlTextOf(holder).toStdString()) : Json()},
            {"variables", variables}};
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
    return change;
}

} // namespace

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
    // In Base64, since the bytes around an edit may begin or end inside a character.
    const TextHunk &hunk = step.record.hunk;
    return fileOf(step.id).write({{"summary", messageToJson(step.receipt.summary)},
                                  {"filterChanged", step.receipt.filterChanged},
                                  {"undone", step.isUndone},
                                  {"made", toJson(step.record.made)},
                                  {"inverse", toJson(step.record.inverse)},
                                  {"position", hunk.position},
                                  {"before", hunk.before.toBase64().toStdString()},
                                  {"after", hunk.after.toBase64().toStdString()}});
}

Result<EditHistory::Step> EditHistory::find(qint64 id) const
{
    const Result<VersionedFile::Contents> file = fileOf(id).read();
    const Json json = file && file->isCurrent ? file->header : Json();
    const Result<EntryChange> made = changeIn(member(json, "made"));
    const Result<EntryChange> inverse = changeIn(member(json, "inverse"));
    if (!made || !inverse || made->name.isEmpty() || !member(json, "position").is_number_unsigned())
        return Error{ErrorKind::EditRefused, Message::tr("That edit is no longer in the history.")};

    const auto bytes = [&](std::string_view key) {
        return QByteArray::fromBase64(textOf(member(json, key)).toLatin1());
    };
    return Step{id,
                {true, messageFromJson(member(json, "summary")), member(json, "filterChanged") == true},
                {*made, *inverse, {json["position"].get<qsizetype>(), bytes("before"), bytes("after")}, true},
                member(json, "undone") == true};
}

Status EditHistory::markUndone(qint64 id) const
{
    Result<Step> step = find(id);
    if (!step)
        return step.error();
    step->isUndone = true;
    return write(*step);
}

QList<PastEdit> EditHistory::list(const YamlValue &root) const
{
    QList<PastEdit> edits;
    for (const qint64 id : idsNewestFirst().mid(0, limits::pastEdits)) {
        const Result<Step> step = find(id);
        if (!step) {
            qCWarning(lcStorage) << fileOf(id).path() << "cannot be read, and is left out of the history.";
            continue;
        }
        const EntryChange &made = step->record.made;
        const PastEdit::State state = step->isUndone               ? PastEdit::State::Undone
                                      : isStillApplied(made, root) ? PastEdit::State::Applied
                                                                   : PastEdit::State::Superseded;
        edits.append({id, QDateTime::fromMSecsSinceEpoch(id).toUTC(), made.newName, step->receipt.summary, state,
                      maskedDiff(step->record.inverse, made), made.variables.keys()});
    }
    return edits;
}

} // namespace patchbay
