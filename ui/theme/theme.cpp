#include "ui/theme/theme.h"

#include "ui/theme/colors.h"
#include "ui/theme/flatstyle.h"
#include "ui/theme/rememberedchoice.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace patchbay {
namespace {

constexpr auto themeKey = "theme";

} // namespace

Theme::Theme()
    : m_isDesktopDark(&Colors::of(QApplication::palette()) == &Colors::dark())
    , m_choice(rememberedChoice(themeKey, Choice::System))
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setDesktopFileName("patchbay"); // Wayland finds the icon by this.
    QApplication::setWindowIcon(QIcon(":/icons/patchbay.png"));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply);
#endif
    apply();
}

void Theme::choose(Choice choice)
{
    m_choice = choice;
    rememberChoice(themeKey, choice);
    apply();
}

void Theme::setDesktopDark(bool isDark)
{
    m_isDesktopDark = isDark;
    apply();
}

void Theme::apply() const
{
    bool systemIsDark = m_isDesktopDark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        systemIsDark = scheme == Qt::ColorScheme::Dark;
#endif
    const bool dark = m_choice == Choice::Dark || (m_choice == Choice::System && systemIsDark);
    const QPalette palette = (dark ? Colors::dark() : Colors::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace patchbay
