#pragma once

#include "ui/settings/appcontext.h"
#include "ui/widgets/page.h"

class QComboBox;

class QScrollArea;

namespace patchbay {

class ProfileSection;

class ServerStore;

/// The app's settings, those of one Host's home, and the profiles beside that home.
class SettingsPage : public Page
{
    Q_OBJECT

public:
    SettingsPage(ServerStore &store, const AppContext &app, QAction *compactRows);

    QWidget *content() const override;
    void showProfiles();

private:
    QLayout *appSection(const AppContext &app, QAction *compactRows);
    static QLayout *aboutSection(const AppContext &app);

    QComboBox *m_theme;
    ProfileSection *m_profiles;
    QScrollArea *m_area = nullptr;
};

} // namespace patchbay
