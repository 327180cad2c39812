#include "ui/settings/settingspage.h"

#include "models/common/format.h"
#include "models/common/serverstore.h"
#include "ui/settings/configfilesection.h"
#include "ui/settings/homesettings.h"
#include "ui/settings/profilesection.h"
#include "ui/settings/settingsform.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace patchbay {

namespace {

QComboBox *appChoice(const QString &name, const QStringList &titles)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(titles);
    choice->setFixedWidth(12 * choice->fontMetrics().height());
    return choice;
}

SwitchButton *actionSwitch(QAction *action)
{
    auto *button = new SwitchButton(action->objectName() + "Switch", {});
    button->setChecked(action->isChecked());
    QObject::connect(button, &SwitchButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, button, &SwitchButton::setChecked);
    return button;
}

} // namespace

SettingsPage::SettingsPage(ServerStore &store, const AppContext &app, QAction *compactRows)
    : m_theme(appChoice("theme", {tr("System"), tr("Light"), tr("Dark")}))
    , m_profiles(new ProfileSection(store.host(), app.hosts))
{
    Host &host = store.host();
    auto *scope = new ElidedLabel(fonts::body(), QPalette::PlaceholderText);
    const auto showScope = [scope, &host] {
        const QString &profile = host.config().profile;
        scope->setText(profile.isEmpty()
                           ? tr("For this app")
                           : Format::onMachine(tr("For this app, and for the profile “%1”").arg(profile), host));
    };
    connect(&host, &Host::configChanged, this, showScope);
    showScope();

    auto *home = new HomeSettings(store);
    connect(this, &Page::hidden, home, &HomeSettings::outdated); // That masks a revealed command again.
    QWidget *sections =
        widgetWith(column({appSection(app, compactRows), home, new ConfigFileSection(host, app.hostManager), m_profiles,
                           aboutSection(app), Stretch()},
                          0));
    sections->setContentsMargins(0, 0, 0, space::page);
    sections->setMaximumWidth(54 * fontMetrics().height());
    m_area = scroller(sections);
    m_area->setObjectName("settingsList");
    setLayout(column({pageHeader(tr("Settings"), scope, {actionButton(app.help, tr("Help and shortcuts"))}), divider(),
                      Wide{m_area}},
                     0));
}

QWidget *SettingsPage::content() const
{
    return m_theme;
}

void SettingsPage::showProfiles()
{
    m_profiles->findChild<QPushButton *>("newProfile")->setFocus();
    m_area->verticalScrollBar()->setValue(m_profiles->y());
}

QLayout *SettingsPage::appSection(const AppContext &app, QAction *compactRows)
{
    // Each language names itself, so that it can be found from any other.
    QComboBox *language = appChoice("language", {tr("System"), "English", "简体中文（模型翻译）"});
    // Each Host has a page of its own, and any of them may have changed these.
    const auto showChoices = [this, language, app] {
        m_theme->setCurrentIndex(int(app.theme.choice()));
        language->setCurrentIndex(int(app.language.choice()));
    };
    connect(this, &Page::shown, this, showChoices);
    connect(m_theme, &QComboBox::activated, this,
            [&theme = app.theme](int index) { theme.choose(Theme::Choice(index)); });
    connect(language, &QComboBox::activated, this, [app, showChoices](int index) {
        if (const auto wanted = Language::Choice(index); wanted != app.language.choice())
            app.confirmRebuild([&chosen = app.language, wanted] { chosen.choose(wanted); });
        showChoices();
    });

    QBoxLayout *rows = column(
        {namedSettingRow(tr("Theme"), tr("System follows your desktop."), m_theme),
         namedSettingRow(tr("Language"), tr("The Chinese translation was written by a language model."), language),
         namedSettingRow(compactRows->text(), tr("One line for each server, so that more of them fit."),
                         actionSwitch(compactRows))},
        0);
    if (app.keepRunning) {
        rows->addLayout(namedSettingRow(tr("Keep running in the tray"),
                                        tr("Closing the window leaves the servers running."),
                                        actionSwitch(app.keepRunning)));
    }
    return settingsSection(tr("App"), {rows});
}

QLayout *SettingsPage::aboutSection(const AppContext &app)
{
    return settingsSection(
        tr("More"),
        {settingRow(
             tr("Forward OAuth callback"),
             tr("Use this computer’s browser to finish a sign-in that another program started on a remote host."),
             actionButton(app.relay, tr("Forward…"))),
         settingRow(tr("About Patchbay %1").arg(PATCHBAY_VERSION),
                    tr("Patchbay is under the MIT license. It uses Qt, which is under the LGPL, version 3."),
                    actionButton(app.quit, tr("Quit Patchbay")))});
}

} // namespace patchbay
