#pragma once

#include "core/api/commands/accesscommands.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace patchbay {

class BudgetBar;
class ElidedLabel;

/// How many tools an agent is sent with each request and what they cost, beside its limits.
class CostSummary : public QWidget
{
    Q_OBJECT

public:
    CostSummary();

    /// Without tools it shows no figures.
    void setTools(const std::optional<AgentTools> &tools, bool hasBudget);

signals:
    void budgetChangeWanted();

private:
    QLabel *m_count;
    ElidedLabel *m_limit;
    QLabel *m_cost;
    ElidedLabel *m_budget;
    BudgetBar *m_bar;
    QPushButton *m_changeBudget;
};

} // namespace patchbay
