#include "core/config/entry/entrykeys.h"

#include "core/base/text.h"
#include "core/config/edit/keychange.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void readEntryKeys(const EngineContext &engine, const ReadEntryKeys &command, JobOf<KeyReport> &job)
{
    job.finish(reportKeys(engine.config.contents(), command.server));
}

void changeEntryKey(const EngineContext &engine, const ChangeEntryKey &command, JobOf<EditReceipt> &job)
{
    const EntryKey *key = findEntryKey(command.path);
    if (!key || !key->isEditable()) {
        job.fail({ErrorKind::UnknownName,
                  Message::tr("“%1” is not a setting that can be changed here.").arg(excerpt(command.path, 60))});
        return;
    }
    const Message summary =
        command.text.trimmed().isEmpty() ? Message::tr("Reset “%1” for %2") : Message::tr("Changed “%1” for %2");
    engine.config.edit(
        {.summary = summary.arg(key->row.title).arg(command.server),
         .filterChanged = key->row.group == EntryKey::Group::Tools},
        [command, key](const ConfigContents &contents) {
            return planKeyChange(contents, command.server, *key, command.text);
        },
        job.finisher());
}

void removeEntryKey(const EngineContext &engine, const RemoveEntryKey &command, JobOf<EditReceipt> &job)
{
    const Message summary = Message::tr("Removed the key “%1” from %2");
    engine.config.edit(
        {.summary = summary.arg(excerpt(command.steps.join(u'.'), 60)).arg(command.server)},
        [command](const ConfigContents &contents) { return planKeyRemoval(contents, command.server, command.steps); },
        job.finisher());
}

} // namespace

void addEntryKeyService(Handlers &handlers)
{
    handlers.add(readEntryKeys, changeEntryKey, removeEntryKey);
}

} // namespace patchbay
