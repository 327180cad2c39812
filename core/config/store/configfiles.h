#pragma once

#include "core/config/edit/entrychange.h"
#include "core/config/env/dotenv.h"
#include "core/config/store/home.h"
#include "core/config/yaml/yamldocument.h"
#include "core/config/yaml/yamleditor.h"
#include "core/storage/files.h"

namespace patchbay {

/// What an edit did: enough to take it back.
struct EditRecord
{
    EntryChange made;
    EntryChange inverse;
    TextHunk hunk{};
    bool changedAnything = false;
};

using EditPlanner = std::function<Result<EntryChange>(const ConfigContents &)>;

/// Reads and edits a home's `config.yaml` and `.env`. Every call blocks and starts from the files as they are.
class ConfigFiles
{
public:
    struct State
    {
        bool exists = false;
        YamlDocument document;
        DotEnv dotEnv;
        Variables variables; ///< Those of `.env`, interpolated.
    };

    /// `environment` has the variables that do not come from `.env`.
    ConfigFiles(Home home, Environment environment);

    /// Never creates or changes a file.
    Result<State> read() const;
    ConfigContents contentsOf(const State &state) const;

    /// Asks `plan` what to change, keeps a backup and replaces the file. If another program replaces it meanwhile,
    /// the edit is planned again on that program's version.
    Result<EditRecord> edit(const EditPlanner &plan) const;

    /// The inverse edit of that one entry, on the file as it is now. Refused if the entry has changed since.
    Result<EditRecord> undo(const EditRecord &record) const;

    /// Puts the file's name before an error that starts with a line number.
    Error locatedInConfig(const Error &error) const;

private:
    Result<EditRecord> edit(const EditPlanner &plan, const std::optional<TextHunk> &preferredBytes) const;
    Result<bool> write(const State &before, const QByteArray &text, const VariableChanges &variables) const;
    Status writeVariables(const VariableChanges &variables) const;
    Status keepBackup(const QByteArray &text) const;

    Home m_home;
    Environment m_environment;
};

} // namespace patchbay
