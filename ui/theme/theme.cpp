#include "ui/theme/theme.h"

#include "ui/theme/colors.h"
#include "ui/theme/flatstyle.h"

#include <QApplication>
#include <QMetaEnum>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>
#include <QTranslator>

namespace patchbay {
namespace {

constexpr auto settingsKey = "theme";

Theme::Choice rememberedChoice()
{
    const int value =
        QMetaEnum::fromType<Theme::Choice>().keyToValue(QSettings().value(settingsKey).toByteArray().constData());
    return value < 0 ? Theme::Choice::System : Theme::Choice(value);
}

} // namespace

Theme::Theme()
    : m_startedDark(&Colors::of(QApplication::palette()) == &Colors::dark())
    , m_choice(rememberedChoice())
{
    // Even English needs a translation, for its plural forms.
    auto *english = new QTranslator(this);
    if (english->load(":/i18n/patchbay_en.qm"))
        QCoreApplication::installTranslator(english);
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(QIcon(":/icons/patchbay.svg"));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply);
#endif
    apply();
}

void Theme::choose(Choice choice)
{
    m_choice = choice;
    QSettings().setValue(settingsKey, QMetaEnum::fromType<Choice>().valueToKey(int(choice)));
    apply();
}

void Theme::apply() const
{
    bool systemIsDark = m_startedDark;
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
