#include "tests/support/panel.h"
#include "ui/theme/colors.h"

#include <QPainter>

#include <cmath>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &one, const QColor &other)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor &color) {
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

QColor blended(const QColor &color, const QColor &ground)
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(ground);
    QPainter(&pixel).fillRect(pixel.rect(), color);
    return pixel.pixelColor(0, 0);
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void hasEnoughContrast()
    {
        for (const Colors &colors : {Colors::light(), Colors::dark()}) {
            for (const QColor &ground : {colors.page, colors.sidebar, colors.control, colors.hover, colors.selection}) {
                QCOMPARE_GE(contrast(colors.text, ground), 4.5);
                QCOMPARE_GE(contrast(colors.muted, ground), 4.5);
                QCOMPARE_GE(contrast(colors.text, blended(colors.buttonHover, ground)), 4.5);
                QCOMPARE_GE(contrast(colors.outline, ground), 3.0);
                QCOMPARE_GE(contrast(colors.accent, ground), 3.0);
                for (const ToneColors &tone : colors.tones)
                    QCOMPARE_GE(contrast(tone.text, ground), 4.5);
                for (const QColor &token :
                     {colors.json.key, colors.json.string, colors.json.number, colors.json.literal})
                    QCOMPARE_GE(contrast(token, ground), 4.5);
            }
            for (const ToneColors &tone : colors.tones)
                QCOMPARE_GE(contrast(tone.text, tone.fill), 4.5);
            QCOMPARE_GE(contrast(colors.accent, colors.line), 3.0); // A progress bar on its track.
            QCOMPARE_GE(contrast(colors.onAccent, colors.accent), 4.5);
            QCOMPARE_GE(contrast(colors.onAccent, colors[Tone::Error].text), 4.5);
        }
    }

    void changesWithoutARestartAndIsRemembered()
    {
        const TestHome box;
        Panel panel(box);
        const auto pageColor = [&] { return panel.window.grab().toImage().pixelColor(600, 4); };
        QCOMPARE(pageColor(), Colors::light().page);
        panel.theme.choose(Theme::Choice::Dark);
        AWAIT_EQUAL(pageColor(), Colors::dark().page);
        QCOMPARE(Theme().choice(), Theme::Choice::Dark);
    }
};

PATCHBAY_TEST(ThemeTest)
#include "themetest.moc"
