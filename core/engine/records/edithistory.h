#pragma once

#include "core/agents/agentsfile.h"
#include "core/api/commands/configcommands.h"
#include "core/config/store/configfiles.h"
#include "core/storage/versionedfile.h"

#include <variant>

namespace patchbay {

/// The latest edits of a home's config and `agents.yaml`, a file for each, with all that it takes to undo them. Like
/// the backups, the files hold what the config held, secrets included. Every call blocks.
class EditHistory
{
public:
    explicit EditHistory(const QString &ownFolder)
        : m_folder(ownFolder + "/edits")
    {}

    struct Step
    {
        qint64 id = 0; ///< Its time, in milliseconds since the Unix epoch. 0 if it is not in the history.
        EditReceipt receipt{};
        std::variant<EditRecord, AgentsRecord> record{};
        bool isUndone = false;

        bool changedAnything() const;
    };

    /// Gives the step's id.
    Result<qint64> add(Step step) const;
    Result<Step> find(qint64 id) const;
    Status markUndone(qint64 id, bool isUndone) const;
    /// Nothing if the step cannot be read, or is not in that state. Much quicker than find().
    std::optional<Message> summaryOf(qint64 id, bool isUndone) const;
    QList<qint64> idsNewestFirst() const;
    /// Newest first, as they stand to the files.
    QList<PastEdit> list(const ConfigContents &contents, const AgentsConfig &agents) const;

private:
    VersionedFile fileOf(qint64 id) const;
    /// Null if the file is not of our format.
    Json headerOf(qint64 id) const;
    Status write(const Step &step) const;

    QString m_folder;
};

} // namespace patchbay
