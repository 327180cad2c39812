#pragma once

#include "core/api/host.h"
#include "core/api/signinlauncher.h"
#include "models/hosts/hoststore.h"

#include <QCoreApplication>
#include <QWidget>

class QStackedLayout;

namespace patchbay {

class HostMenu;
class HostView;
class Language;
class Theme;
class Tray;

/// The window: a HostView for each open Host, one at a time. The manager and the launcher must outlive it.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(HostManager &hostManager, SignInLauncher &signInLauncher, Theme &theme, Language &language,
               const HostAddress &first = {});
    ~MainWindow() override;

    void bringForward();

signals:
    /// The user wants the program to end.
    void finished();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void fitOnScreen();
    void makeCommands();
    void addView(Host &host);
    void showHost(const Host &host);
    void confirmRebuild(const std::function<void()> &proceed);
    void rebuild();
    void alert(HostView *view, const QString &title, const QString &text, const QString &server);
    void quit();

    HostManager &m_hostManager;
    SignInLauncher &m_signInLauncher;
    Theme &m_theme;
    Language &m_language;
    HostStore m_hosts;
    QStackedLayout *m_stack;
    QHash<const Host *, HostView *> m_views;

    /// All that has words, and belongs to no view.
    HostMenu *m_hostMenu = nullptr;
    QAction *m_help = nullptr;
    QAction *m_quit = nullptr;
    Tray *m_tray = nullptr;
    QMetaObject::Connection m_notificationClick;
};

/// What quitting does to the agents that are connected to a host.
class QuitNotice
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::QuitNotice)

public:
    /// Empty if it has no agents.
    static QString of(const Host &host);
};

} // namespace patchbay
