#pragma once

#include "models/hoststore.h"

#include <QWidget>

class QStackedLayout;

namespace patchbay {

class HostMenu;
class HostView;
class Theme;

/// The window: a HostView for each open Host, one at a time. The desks must outlive it.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(HostDesk &hostDesk, SignInDesk &signInDesk, Theme &theme, const HostAddress &first = {});
    ~MainWindow() override;

private:
    QList<QAction *> makeActions(Theme &theme);
    void showHost(const Host &host);

    HostStore m_hosts;
    HostMenu *m_hostMenu;
    QStackedLayout *m_stack;
    QHash<const Host *, HostView *> m_views;
};

} // namespace patchbay
