#pragma once

#include "ui/theme/colors.h"

#include <QFont>
#include <QIcon>

class QPainter;

/// The shapes that widgets, delegates and the style share.
namespace patchbay {

/// `name` is a file in resources/icons, drawn in one colour at the device's pixel ratio.
void paintIcon(QPainter &painter, const QRect &rect, const QString &name, const QColor &color);
/// An icon that takes its colour from the palette whenever it is painted.
QIcon themedIcon(const QString &name);
/// A square of that size at the left of `rect`, centred vertically.
QRect leadingSquare(const QRect &rect, int size);

/// An invalid `outline` draws none.
void paintPanel(QPainter &painter, const QRect &rect, int radius, const QColor &fill, const QColor &outline = {});
void paintFocusRing(QPainter &painter, const QRect &rect, int radius, const Colors &colors);

constexpr QSize switchSize(36, 20);
void paintSwitch(QPainter &painter, const QRect &rect, bool on, bool enabled, const Colors &colors);

constexpr int checkBoxSize = 16;
void paintCheckBox(QPainter &painter, const QRect &rect, bool checked, bool enabled, const Colors &colors);

int pillWidth(const QString &text, bool hasIcon);
/// At the left of `rect`, centred vertically.
void paintPill(QPainter &painter, const QRect &rect, const QString &text, const QString &icon,
               const ToneColors &colors);

/// The first letters of a name, on a tint that the name decides.
void paintAvatar(QPainter &painter, const QRect &rect, const QString &title, const Colors &colors);

int badgeWidth(const QString &text);
/// A small label after a name. At the left of `rect`, centred vertically.
void paintBadge(QPainter &painter, const QRect &rect, const QString &text, const ToneColors &colors);

struct TextStyle
{
    QFont font;
    QColor color;
    Qt::Alignment alignment = Qt::AlignLeft;
    Qt::TextElideMode elision = Qt::ElideRight;
};
/// One elided line of plain text, centred vertically. Returns the width that it took.
int paintText(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style);

} // namespace patchbay
