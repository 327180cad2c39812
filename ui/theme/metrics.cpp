#include "ui/theme/metrics.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QFontMetrics>
#include <QGuiApplication>

namespace patchbay {
namespace {

QFont derived(QFont font, qreal scale, QFont::Weight weight = QFont::Normal)
{
    font.setPointSizeF(QFontInfo(QGuiApplication::font()).pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (font.family() == "Courier New") // Qt's choice on Windows, which is too thin to read at this size.
        font.setFamilies({"Consolas", font.family()});
    return font;
}

struct FontSet
{
    QFont body = QGuiApplication::font();
    QFont title = derived(body, 1.5, QFont::DemiBold);
    QFont heading = derived(body, 1.15, QFont::DemiBold);
    QFont strong = derived(body, 1, QFont::DemiBold);
    QFont secondary = derived(body, 0.9);
    QFont fixed = derived(fixedFont(), 0.9);
};

/// Each painted cell asks for some, and a font that is made anew has to be looked up again.
const FontSet &currentFonts()
{
    static std::optional<FontSet> fonts;
    if (!fonts)
        qAddPostRoutine([] { fonts.reset(); }); // A font must not outlive the application.
    if (!fonts || fonts->body != QGuiApplication::font())
        fonts.emplace();
    return *fonts;
}

} // namespace

int metrics::controlHeight()
{
    return std::max(32, QFontMetrics(fonts::body()).height() + space::medium);
}

int metrics::pillHeight()
{
    return std::max(22, QFontMetrics(fonts::secondary()).height() + space::tiny);
}

QFont fonts::body()
{
    return QGuiApplication::font();
}

QFont fonts::title()
{
    return currentFonts().title;
}

QFont fonts::heading()
{
    return currentFonts().heading;
}

QFont fonts::strong()
{
    return currentFonts().strong;
}

QFont fonts::secondary()
{
    return currentFonts().secondary;
}

QFont fonts::fixed()
{
    return currentFonts().fixed;
}

} // namespace patchbay
