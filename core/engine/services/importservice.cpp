#include "core/base/workerpool.h"
#include "core/engine/services/services.h"
#include "core/import/sameserver.h"

namespace patchbay {

namespace {

void findServers(const EngineContext &engine, const FindServers &, JobOf<FoundServers> &job)
{
    engine.withUserEnvironment(job, [&engine, &job](const Environment &environment) {
        runInPool(&job, std::bind_front(findAgentServers, environment),
                  [&engine, &job](const AgentServers &found) { job.finish(engine.found.replaceWith(found)); });
    });
}

void previewDraft(const EngineContext &engine, const PreviewDraft &command, JobOf<EntryPreview> &job)
{
    const Result<DraftEdit> edit = engine.found.resolve({command.edit, command.found, command.values});
    if (!edit) {
        job.fail(edit.error());
        return;
    }
    const auto preview = [edit = *edit, findsDuplicate = command.findsDuplicate,
                          contents = engine.config.contents()]() mutable {
        const QStringList same = findsDuplicate ? sameServers(contents, edit) : QStringList();
        if (!same.isEmpty())
            contents = withChangeMade(contents, {edit.draft.name});
        Result<EntryPreview> shown = previewOf(contents, edit);
        if (shown)
            shown->sameAs = same.value(std::max<qsizetype>(0, same.indexOf(edit.draft.name)));
        return shown;
    };
    computeInPool(&job, preview, job.finisher());
}

void importServers(const EngineContext &engine, const ImportServers &command, JobOf<EditReceipt> &job)
{
    QList<DraftEdit> edits;
    for (const ImportItem &item : command.items) {
        const Result<DraftEdit> edit = engine.found.resolve(item);
        if (!edit) {
            job.fail(edit.error());
            return;
        }
        edits.append(*edit);
    }
    const Message summary = edits.size() == 1 ? Message::tr("Added %1").arg(edits.first().draft.name)
                                              : Message::tr("Added %1 servers").arg(edits.size());
    engine.config.editEntries(
        {.summary = summary}, [edits](const ConfigContents &contents) { return planAdditions(contents, edits); },
        job.finisher());
}

} // namespace

void addImportService(Handlers &handlers)
{
    handlers.add(findServers, previewDraft, importServers);
}

} // namespace patchbay
