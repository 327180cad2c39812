#pragma once

#include "models/tools/rulelistmodel.h"

#include <QAbstractButton>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace patchbay {

/// A server's filter in one line that never wraps: its mode, a chip for each rule that fits, and the way to the editor.
class RuleBar : public QWidget
{
    Q_OBJECT

public:
    explicit RuleBar(RuleListModel &rules);

    /// Whether the editor is open.
    void setEditing(bool editing);

signals:
    void editorToggled();
    void ruleChosen(const QString &rule);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rebuildChips();
    void fit();

    RuleListModel &m_rules;
    QLabel *m_mode;
    QLabel *m_rest;
    QPushButton *m_edit;
    QBoxLayout *m_layout;
    QList<QWidget *> m_chips;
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
