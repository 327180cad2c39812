#pragma once

#include "core/config/edit/entrychange.h"
#include "core/config/env/dotenv.h"
#include "core/config/store/home.h"
#include "core/config/yaml/yamldocument.h"
#include "core/config/yaml/yamleditor.h"
#include "core/storage/files.h"

#include <memory>

namespace patchbay {

/// What an edit did: enough to take it back.
struct EditRecord
{
    QList<EntryChange> made{};
    QList<EntryChange> inverse{}; ///< One for each of those.
    TextHunk hunk{};
    bool changedAnything = false;

    /// The first entry or key that is no longer as the edit left it, or the first such variable if it changed nothing
    /// else. Empty if there is none.
    QString changedSince(const ConfigContents &contents) const;
    /// The record of undoing it.
    EditRecord reversed() const { return {inverse, made, hunk.reversed(), changedAnything}; }
};

Error redoRefusal(const QString &changed);

using EditPlanner = std::function<Result<EntryChange>(const ConfigContents &)>;
/// Changes several entries, each of them once, and renames none.
using EntriesPlanner = std::function<Result<QList<EntryChange>>(const ConfigContents &)>;

EntriesPlanner forOneEntry(EditPlanner plan);

/// Reads and edits a home's `config.yaml` and `.env`. Every call blocks and starts from the files as they are.
/// It keeps the text that it parsed last, so an object is for one thread at a time.
class ConfigFiles
{
public:
    using Parsed = std::shared_ptr<const YamlDocument>;

    struct State
    {
        bool exists = false;
        Parsed document;
        DotEnv dotEnv;
        Variables variables; ///< Those of `.env`, interpolated.
    };

    /// `environment` has the variables that do not come from `.env`. `parsed` is another object's lastParsed().
    ConfigFiles(Home home, Environment environment, Parsed parsed = {});

    /// What was read or written last. It is not parsed again while the file holds the same bytes.
    Parsed lastParsed() const { return m_parsed; }

    /// From now on, an edit of a blank config fails with `error`: another program may be in the middle of writing it.
    void refuseBlankConfig(const Error &error) { m_blankError = error; }

    /// Never creates or changes a file.
    Result<State> read() const;
    ConfigContents contentsOf(const State &state) const;

    /// Asks `plan` what to change, keeps a backup and replaces the file. If another program replaces it meanwhile,
    /// the edit is planned again on that program's version.
    Result<EditRecord> editEntries(const EntriesPlanner &plan) const;
    Result<EditRecord> edit(const EditPlanner &plan) const { return editEntries(forOneEntry(plan)); }

    /// The inverse edit of those entries, on the file as it is now. Refused if one of them has changed since.
    /// A variable that has changed since keeps its value.
    Result<EditRecord> undo(const EditRecord &record) const;
    /// Makes an undone edit again. Refused if one of its entries or variables has changed since.
    Result<EditRecord> redo(const EditRecord &record) const;

    /// Puts the file's name before an error that starts with a line number.
    Error locatedInConfig(const Error &error) const;

private:
    Result<EditRecord> edit(const EntriesPlanner &plan, const std::optional<TextHunk> &preferredBytes) const;
    Result<bool> write(const State &before, const QByteArray &text, const VariableChanges &variables) const;
    Status writeVariables(const VariableChanges &variables) const;

    Home m_home;
    Environment m_environment;
    mutable Parsed m_parsed;
    std::optional<Error> m_blankError;
};

} // namespace patchbay
