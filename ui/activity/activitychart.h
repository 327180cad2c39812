#pragma once

#include "models/activity/activitymodel.h"

#include <QWidget>

namespace patchbay {

/// A bar for each period: its calls, with the failures among them at the foot.
class ActivityChart : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityChart(const ActivityModel &model);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect plotRect() const;
    QRect slotOf(qsizetype period) const;
    QString labelOf(qsizetype period) const;
    void paintLegend(QPainter &painter) const;

    const ActivityModel &m_model;
};

} // namespace patchbay
