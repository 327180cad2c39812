#pragma once

#include "core/config/entry/serverentry.h"
#include "core/engine/clients/agentregistry.h"

namespace patchbay {

/// What an agent's project means for one server. Agents with equal ones share an instance.
struct ProjectPlace
{
    QString folder{};   ///< Empty if the agent has no project.
    QByteArray roots{}; ///< A result for `roots/list`.
    QStringList rootUris{};

    /// An agent that has no roots to give gets its folder as one. Roots replace the folders that a server was started
    /// with, so those that the entry's arguments name are kept beside it.
    static ProjectPlace of(const Project &project, const ServerEntry &entry);

    bool operator==(const ProjectPlace &other) const { return folder == other.folder && rootUris == other.rootUris; }
};

} // namespace patchbay
