#pragma once

#include <QProxyStyle>

namespace patchbay {

/// Fusion, with flat and rounded controls in the theme's colours.
class FlatStyle : public QProxyStyle
{
    Q_OBJECT

public:
    FlatStyle();

    /// Fills a button with the accent. A page has one such button.
    static void makePrimary(QWidget *button);
    /// Fills it with red, for a step that removes or discards something.
    static void makeDestructive(QWidget *button);
    /// Outlines a field as wrong, or ends that.
    static void setInvalid(QWidget *field, bool invalid);

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;
};

} // namespace patchbay
