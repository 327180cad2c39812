#pragma once

#include "models/tools/rulelistmodel.h"

#include <QAbstractButton>

namespace patchbay {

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
