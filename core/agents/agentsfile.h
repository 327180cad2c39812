#pragma once

#include "core/agents/agentscope.h"
#include "core/config/yaml/yamleditor.h"

namespace patchbay {

/// What an edit did to one access or one override: enough to take it back.
struct AgentsRecord
{
    QStringList path{};
    YamlValue before{}; ///< These two are null where there is none.
    YamlValue after{};
    TextHunk hunk{};

    bool changedAnything() const { return before != after; }
    /// Whether it is still as the edit left it in `current`, which agentsYamlOf() gave.
    bool isStillApplied(const YamlValue &current) const;
    /// The record of undoing it.
    AgentsRecord reversed() const { return {path, after, before, hunk.reversed()}; }
    /// As diffLines() marks it.
    QStringList maskedDiff() const;
};

/// Changes the config in place.
using AgentsPlanner = std::function<Status(AgentsConfig &)>;

/// Reads and edits a home's `agents.yaml`. An edit keeps comments and order, and is refused if the file cannot be read.
/// Every call blocks.
class AgentsFile
{
public:
    explicit AgentsFile(const QString &ownFolder)
        : m_folder(ownFolder)
    {}

    QString path() const { return m_folder + "/agents.yaml"; }

    /// A missing file has no access and no override. One that cannot be read gives a config with an error.
    AgentsConfig read() const;
    /// `plan` changes only what stands at `place`.
    Result<AgentsRecord> edit(const QStringList &place, const AgentsPlanner &plan) const;
    /// `servers` are the config's. Refused if that access or override has changed since, or if it would get back a rule
    /// for a server that has gone: that server may be there under another name.
    Status undo(const AgentsRecord &record, const QStringList &servers) const;
    Status followRename(const QString &server, const QString &newName, const QStringList &servers) const;

private:
    struct State
    {
        YamlDocument document;
        AgentsConfig config;
    };

    Result<State> parse(const QByteArray &text) const;
    Result<AgentsRecord> edit(const QStringList &place, const AgentsPlanner &plan,
                              const std::optional<TextHunk> &preferredBytes) const;

    QString m_folder;
};

} // namespace patchbay
