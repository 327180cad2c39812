#pragma once

#include "models/agents/accessstore.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

/// Gives a known agent, or one of any other name, an access to all servers.
class AddAgentDialog : public Dialog
{
    Q_OBJECT

public:
    AddAgentDialog(AccessStore &store, QWidget *parent);

signals:
    /// Its access is in the store by then.
    void added(const QString &agent);
};

/// Asks how many tokens an agent's list may cost before it gets the search tools instead.
class BudgetDialog : public Dialog
{
    Q_OBJECT

public:
    BudgetDialog(AccessStore &store, const AgentAccess &access, QWidget *parent);
};

} // namespace patchbay
