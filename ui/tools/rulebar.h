#pragma once

#include "models/tools/rulelistmodel.h"

#include <QAbstractButton>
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

/// One rule with its match count. Clicking it, or Space, edits it; its cross, or Delete, removes it.
class RuleChip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit RuleChip(RuleListModel::Rule rule);

    QSize sizeHint() const override;

signals:
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool hitButton(const QPoint &position) const override
    {
        return rect().contains(position) && !crossRect().contains(position);
    }

private:
    QRect crossRect() const;
    int remarkWidth() const;

    RuleListModel::Rule m_rule;
};

} // namespace patchbay
