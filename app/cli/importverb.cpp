#include "app/cli/console.h"
#include "app/cli/terminalinput.h"
#include "app/cli/verbs.h"
#include "core/api/importing.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

/// Previews each server, asks if a user is there, and then adds them as one edit.
class Import : public QObject
{
public:
    /// `problems` are the sources that could not be read.
    Import(Invocation &run, QList<ImportCandidate> candidates, QList<Message> problems = {})
        : QObject(&run)
        , m_run(run)
        , m_candidates(std::move(candidates))
        , m_problems(std::move(problems))
        , m_hasFault(!m_problems.isEmpty())
    {}

    void previewFrom(qsizetype index)
    {
        if (index == m_candidates.size()) {
            confirm();
            return;
        }
        prepare(m_candidates[index]);
        m_run.host().send(PreviewDraft::of(m_candidates[index].item), this,
                          [this, index](const Result<EntryPreview> &preview) {
                              take(index, preview);
                              previewFrom(index + 1);
                          });
    }

private:
    void prepare(ImportCandidate &candidate) const
    {
        DraftEdit &edit = candidate.item.edit;
        edit.moveSecrets = m_run.options().isSet("move-secrets");
        for (const Placeholder &placeholder : std::as_const(candidate.placeholders))
            candidate.notes.append(
                Message::tr("This server stays disabled. Replace the placeholder %1, then enable it.")
                    .arg(placeholder.text));
        if (!candidate.placeholders.isEmpty()) {
            edit.moveSecrets = false;
            edit.switchedOff = true;
        } else if (!edit.moveSecrets && candidate.holdsSecret) {
            candidate.notes.append(
                Message::tr("This server seems to contain a secret. Add --move-secrets to move the secret to .env."));
        }
    }

    void take(qsizetype index, const Result<EntryPreview> &preview)
    {
        const ImportCandidate &candidate = m_candidates[index];
        const QString &name = candidate.item.edit.draft.name;
        const bool isNew = preview && preview->sameAs.isEmpty();
        std::vector<QString> notes;
        for (const Message &note : isNew     ? candidate.notes + preview->problems
                                   : preview ? QList{Message::tr("It is already added, as “%1”.").arg(preview->sameAs)}
                                             : QList{preview.error().message})
            notes.push_back(note.toString());
        m_report.push_back({{"name", name},
                            {"added", false},
                            {"target", isNew ? Json(preview->target) : Json()},
                            {"notes", notes},
                            {"existing", preview && !isNew ? Json(preview->sameAs) : Json()},
                            {"agents", std::vector<QString>(candidate.agents.begin(), candidate.agents.end())}});
        if (isNew)
            m_chosen.append(index);
        m_hasFault |= !preview && !m_run.host().server(name);
        if (!m_run.wantsJson())
            show(candidate, isNew ? &*preview : nullptr, notes);
    }

    static void show(const ImportCandidate &candidate, const EntryPreview *preview, const std::vector<QString> &notes)
    {
        const QString &name = candidate.item.edit.draft.name;
        console::print(preview ? name + ": " + preview->target + "\n+" + QString(preview->yaml).replace(u'\n', "\n+")
                               : Invocation::tr("%1: skipped").arg(name));
        if (!candidate.agents.isEmpty())
            console::print(Invocation::tr("  From: %1").arg(agentTitles(candidate.agents)));
        if (preview && preview->sandbox)
            console::print("  " + describeSandbox(*preview->sandbox).toString());
        if (preview && !preview->variables.isEmpty())
            console::print(Invocation::tr("  Sets in .env: %1").arg(preview->variables.join(", ")));
        for (const QString &note : notes)
            console::print("  " + note);
        console::print({});
    }

    void confirm()
    {
        for (const Message &problem : std::as_const(m_problems))
            console::printError({ErrorKind::File, problem});
        if (m_run.options().isSet("dry-run") || m_chosen.isEmpty())
            conclude(false);
        else if (!isInputATerminal())
            add();
        else
            askYesOrNo(Invocation::tr("Add these servers?"), this, [this](bool yes) { yes ? add() : conclude(false); });
    }

    void add()
    {
        QList<ImportItem> items;
        for (const qsizetype index : std::as_const(m_chosen))
            items.append(m_candidates[index].item);
        addImported(m_run.host(), items, this, [this](const Result<EditReceipt> &receipt) {
            m_hasFault |= !receipt;
            if (!receipt)
                console::printError(receipt.error());
            conclude(bool(receipt));
        });
    }

    void conclude(bool hasAdded)
    {
        for (const qsizetype index : std::as_const(m_chosen))
            m_report[index]["added"] = hasAdded;
        m_run.finishWith(
            {{"changed", hasAdded}, {"servers", m_report}},
            Invocation::tr("Servers added: %1 of %2.").arg(hasAdded ? m_chosen.size() : 0).arg(m_candidates.size()),
            m_hasFault ? ExitCode::Failed : ExitCode::Done);
    }

    Invocation &m_run;
    QList<ImportCandidate> m_candidates;
    QList<Message> m_problems;
    QList<qsizetype> m_chosen;
    Json m_report = Json::array();
    bool m_hasFault;
};

} // namespace

void importServers(Invocation &run)
{
    if (run.options().isSet("all") != run.operands().isEmpty()) {
        run.fail({ErrorKind::BadInput, Message::tr("Give a file to import, or --all for every agent’s servers.")});
    } else if (run.operands().isEmpty()) {
        run.then(FindServers{}, [&run](const FoundServers &found) {
            (new Import(run, candidatesOf(found.servers), found.problems))->previewFrom(0);
        });
    } else if (const Result<QList<ImportedEntry>> entries = readImportFile(run.operands().first())) {
        (new Import(run, candidatesOf(*entries)))->previewFrom(0);
    } else {
        run.fail(entries.error());
    }
}

} // namespace patchbay::verbs
