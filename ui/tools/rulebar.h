#pragma once

#include "models/tools/rulelistmodel.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace patchbay {

class FlowLayout;

/// A server's filter: its mode, a chip for each of the first rules, and a field to add or edit one.
class RuleBar : public QWidget
{
    Q_OBJECT

public:
    explicit RuleBar(ServerStore &store);

    void showServer(const QString &name);

signals:
    /// The rule that is being typed, or nothing.
    void previewChanged(const QString &rule);

private:
    const ServerStatus *status() const;
    void updateMode();
    void rebuildChips();
    void chooseMode(int index);
    void startEditing(const QString &rule);
    void commitRule();
    void stopEditing();
    void showAllRules();

    ServerStore &m_store;
    QString m_server;
    RuleListModel *m_rules;
    FlowLayout *m_layout;
    QComboBox *m_mode;
    QList<QWidget *> m_chips;
    QPushButton *m_more;
    QLineEdit *m_field;
    QString m_editedRule; ///< The rule that the field will replace.
};

} // namespace patchbay
