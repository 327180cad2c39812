#include "app/cli/console.h"
#include "app/cli/terminalinput.h"
#include "app/cli/verbs.h"
#include "core/import/importedentry.h"
#include "core/import/placeholders.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

/// Previews each entry, asks if a user is there, and then adds them one by one.
class Import : public QObject
{
public:
    Import(Invocation &run, QList<ImportedEntry> entries)
        : QObject(&run)
        , m_run(run)
        , m_entries(std::move(entries))
    {}

    void previewFrom(qsizetype index)
    {
        if (index == m_entries.size()) {
            confirm();
            return;
        }
        prepare(m_entries[index]);
        m_run.host().send(PreviewDraft{m_entries[index].edit}, this,
                          [this, index](const Result<EntryPreview> &preview) {
                              show(m_entries[index], preview);
                              previewFrom(index + 1);
                          });
    }

private:
    void prepare(ImportedEntry &entry) const
    {
        entry.edit.moveSecrets = m_run.options().isSet("move-secrets");
        const QList<Placeholder> placeholders = placeholdersIn(entry.edit.draft);
        for (const Placeholder &placeholder : placeholders)
            entry.notes.append(Message::tr("It stays switched off. Replace the placeholder %1, then enable it.")
                                   .arg(placeholder.text));
        if (!placeholders.isEmpty()) {
            entry.edit.moveSecrets = false;
            entry.edit.switchedOff = true;
        } else if (!entry.edit.moveSecrets && maskedDraft(entry.edit.draft) != entry.edit.draft) {
            entry.notes.append(Message::tr("It seems to hold a secret. With --move-secrets, that goes to .env."));
        }
    }

    void show(const ImportedEntry &entry, const Result<EntryPreview> &preview)
    {
        const QString &name = entry.edit.draft.name;
        std::vector<QString> notes;
        for (const Message &note : preview ? entry.notes + preview->problems : QList{preview.error().message})
            notes.push_back(note.toString());
        m_report.push_back(
            {{"name", name}, {"added", false}, {"target", preview ? Json(preview->target) : Json()}, {"notes", notes}});
        m_isSound.append(bool(preview));
        m_hasFault |= !preview && !m_run.host().server(name);
        if (m_run.wantsJson())
            return;
        console::print(preview ? name + ": " + preview->target + "\n+" + QString(preview->yaml).replace(u'\n', "\n+")
                               : Invocation::tr("%1: skipped").arg(name));
        if (preview && !preview->variables.isEmpty())
            console::print(Invocation::tr("  Sets in .env: %1").arg(preview->variables.join(", ")));
        for (const QString &note : notes)
            console::print("  " + note);
        console::print({});
    }

    void confirm()
    {
        if (m_run.options().isSet("dry-run") || !m_isSound.contains(true)) {
            conclude();
        } else if (!isInputATerminal()) {
            addFrom(0);
        } else {
            askYesOrNo(Invocation::tr("Add these servers?"), this,
                       [this](bool yes) { addFrom(yes ? 0 : m_entries.size()); });
        }
    }

    void addFrom(qsizetype first)
    {
        const qsizetype index = m_isSound.indexOf(true, first);
        if (index < 0) {
            conclude();
            return;
        }
        m_run.host().send(SaveServer{m_entries[index].edit}, this, [this, index](const Result<EditReceipt> &receipt) {
            m_report[index]["added"] = bool(receipt);
            m_added += receipt ? 1 : 0;
            m_hasFault |= !receipt;
            if (!receipt)
                console::printError(receipt.error());
            addFrom(index + 1);
        });
    }

    void conclude()
    {
        m_run.finishWith({{"changed", m_added > 0}, {"servers", m_report}},
                         Invocation::tr("Servers added: %1 of %2.").arg(m_added).arg(m_entries.size()),
                         m_hasFault ? ExitCode::Failed : ExitCode::Done);
    }

    Invocation &m_run;
    QList<ImportedEntry> m_entries;
    QList<bool> m_isSound;
    Json m_report = Json::array();
    int m_added = 0;
    bool m_hasFault = false;
};

} // namespace

void importFile(Invocation &run)
{
    if (const Result<QList<ImportedEntry>> entries = readImportFile(run.operands().first()))
        (new Import(run, *entries))->previewFrom(0);
    else
        run.fail(entries.error());
}

} // namespace patchbay::verbs
