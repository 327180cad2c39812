#pragma once

#include "ui/theme/colors.h"

#include <QWidget>

class QButtonGroup;

namespace patchbay {

/// Where the choices of a segmented control stand. It serves both painting and hit testing, in widgets and in tables.
class Segments
{
public:
    /// At the right of `room`, centred vertically.
    Segments(QStringList titles, const QRect &room);

    static QSize sizeFor(const QStringList &titles);
    /// -1 if there is none.
    int indexAt(const QPoint &position) const;
    QRect rectOf(int index) const { return m_rects.at(index); }
    void paint(QPainter &painter, int current, const Colors &colors) const;

private:
    QStringList m_titles;
    QList<QRect> m_rects;
};

/// A few choices side by side, of which one is chosen. Each is a radio button, named `name` and its index.
class SegmentedControl : public QWidget
{
    Q_OBJECT

public:
    SegmentedControl(const QString &name, const QString &accessibleName, const QStringList &titles);

    /// With -1, none is chosen.
    void setCurrent(int index);

signals:
    /// By the user.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Segments m_segments;
    QButtonGroup *m_buttons;
};

} // namespace patchbay
