#include "ui/theme/language.h"

#include "ui/theme/rememberedchoice.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace patchbay {

namespace {
constexpr auto languageKey = "language";
}

Language::Language()
    : m_choice(rememberedChoice(languageKey, Choice::System))
{
    apply();
}

Language::~Language()
{
    QLocale::setDefault(QLocale::system());
}

void Language::choose(Choice choice)
{
    m_choice = choice;
    rememberChoice(languageKey, choice);
    apply();
    emit changed();
}

Language::Choice Language::preferredIn(const QStringList &uiLanguages)
{
    for (const QString &name : uiLanguages) {
        const QLocale locale(name);
        if (locale.script() == QLocale::SimplifiedHanScript)
            return Choice::SimplifiedChinese;
        if (locale.language() == QLocale::English)
            break;
    }
    return Choice::English;
}

void Language::apply()
{
    const Choice ofSystem = preferredIn(QLocale::system().uiLanguages());
    const Choice language = m_choice == Choice::System ? ofSystem : m_choice;
    const QString code = language == Choice::SimplifiedChinese ? "zh_CN" : "en"; // Even English needs its plural forms.
    QLocale::setDefault(language == ofSystem ? QLocale::system() : QLocale(code));

    // Other threads translate too, and may use a translator for as long as it is installed.
    for (QTranslator *translator : {&m_inProcess, &m_qt})
        QCoreApplication::removeTranslator(translator);
    if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_inProcess.load(":/i18n/patchbay_" + code))
        QCoreApplication::installTranslator(&m_inProcess);
}

} // namespace patchbay
