#pragma once

#include "core/api/host.h"

#include <QCoreApplication>

namespace patchbay {

/// What to paste where, so that an agent uses Patchbay.
class AgentSetup
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::AgentSetup)

public:
    enum class Mode { Shared, Private, Http };

    static QString endpointUrl(const AgentsStatus &status);

    /// `access` is empty for plain `serve`. The token is needed for HTTP alone, where it stands for the access.
    AgentSetup(const Host &host, const KnownAgent &agent, const QString &access, Mode mode, const QString &token);

    QString instruction;
    QString text; ///< Empty if the agent cannot connect that way.
};

} // namespace patchbay
