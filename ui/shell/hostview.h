#pragma once

#include "models/agents/connectionstore.h"
#include "models/servers/signinstore.h"

#include <QWidget>

class QActionGroup;
class QStackedWidget;

namespace patchbay {

struct AppContext;
class Banner;
class CatalogPage;
class HostMenu;
class NextStepBanner;
class Page;
class ServerActions;
class ServersPage;
class Sidebar;
class StatusBar;
class WelcomeView;

/// The sidebar and pages for one Host. All that it knows of the machine comes through that Host and the sign-in
/// launcher, which must outlive it.
class HostView : public QWidget
{
    Q_OBJECT

public:
    HostView(Host &host, SignInLauncher &signInLauncher, HostMenu &hosts, const AppContext &app);
    ~HostView() override;

    ServerStore &store() { return m_store; }
    void focusContent();
    void showServer(const QString &name);
    int pageIndex() const;
    void showPage(int index);
    bool showsSettings() const;
    bool isSigningIn(const QString &server) const { return m_signIns.find(server) != nullptr; }
    /// A sign-in or a Run dialog, which would end with the view.
    bool hasWorkUnderWay() const;

signals:
    void approvalWanted(const QString &title, const QString &text);

private:
    QAction *addPage(Page *page, const QString &name, const QString &title, const QString &icon);
    void addPages();
    void addSettings(const AppContext &app, const HostMenu &hosts);
    void startFix(const Finding &finding);
    void reportSignIns();

    void showConfig();
    void confirmEdit(const EditReceipt &receipt);

    ServerStore m_store;
    SignInStore m_signIns;
    ConnectionStore m_connections;
    ServerActions *m_actions;
    QActionGroup *m_pageActions;
    Sidebar *m_sidebar;
    Banner *m_configBanner;
    NextStepBanner *m_nextStep;
    QStackedWidget *m_pages;
    StatusBar *m_status;
    WelcomeView *m_welcome;
    ServersPage *m_servers;
    CatalogPage *m_catalog;
    QAction *m_showServers = nullptr;
    QAction *m_showSettings = nullptr;
};

/// Greys its parent while it shows, and lets clicks through. A graphics effect would not grey a table reliably.
class DisabledOverlay : public QWidget
{
    Q_OBJECT

public:
    explicit DisabledOverlay(QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
