#pragma once

#include "core/api/host.h"

#include <QCoreApplication>

namespace patchbay {

/// What to paste where, so that an agent uses Patchbay.
class AgentSetup
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::AgentSetup)

public:
    enum class Agent { ClaudeCode, ClaudeDesktop, Codex, Cursor, VsCode };
    enum class Mode { Shared, Private, Http };

    /// In the order of Agent.
    static QStringList agentNames();
    static QString endpointUrl(const AgentsStatus &status);

    /// The token is needed for HTTP alone.
    AgentSetup(const Host &host, Agent agent, Mode mode, const QString &token);

    QString instruction;
    QString text; ///< Empty if the agent cannot connect that way.
};

} // namespace patchbay
