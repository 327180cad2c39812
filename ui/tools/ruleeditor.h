#pragma once

#include "models/tools/rulelistmodel.h"

#include <QWidget>

class QLineEdit;

namespace patchbay {

class ElidedLabel;
class SegmentedControl;
class SwitchButton;
class TableView;

/// A panel with all of a server's filter: its mode, its rules, a field to add or edit one, and the switches of the
/// utility tools.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    RuleEditor(ServerStore &store, RuleListModel &rules);

    void showServer(const QString &name);
    /// Puts the rule into the field, where Enter replaces it. Without a rule, Enter adds one.
    void startEditing(const QString &rule);

signals:
    /// The rule that is being typed, or nothing.
    void previewChanged(const QString &rule);
    void closeRequested();

private:
    void setUpList();
    void refresh();
    void chooseMode(bool allowlist);
    void commitRule();

    ServerStore &m_store;
    RuleListModel &m_rules;
    QString m_server;
    SegmentedControl *m_mode;
    ElidedLabel *m_laterTools;
    QLineEdit *m_field;
    TableView *m_list;
    SwitchButton *m_resources;
    SwitchButton *m_prompts;
    QString m_editedRule; ///< The rule that the field will replace.
};

} // namespace patchbay
