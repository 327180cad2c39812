#pragma once

#include "models/agents/accessstore.h"
#include "ui/widgets/dialogs.h"

class QComboBox;

namespace patchbay {

class AccessRuleModel;
class ToneLabel;

/// Lists an agent's rules, and adds and removes them. Each change is saved at once.
class RulesDialog : public Dialog
{
    Q_OBJECT

public:
    RulesDialog(AccessStore &store, const QString &agent, QWidget *parent);

private:
    QString typedRule() const;
    void preview();
    void addRule();

    AccessStore &m_store;
    QString m_agent;
    AccessRuleModel *m_model;
    QComboBox *m_permission;
    QComboBox *m_server;
    QLineEdit *m_pattern;
    QPushButton *m_add;
    ToneLabel *m_matches;
    ToneLabel *m_problem;
};

} // namespace patchbay
