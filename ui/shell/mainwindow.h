#pragma once

#include "models/serverstore.h"

#include "models/signinstore.h"
#include <QWidget>

class QActionGroup;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace patchbay {

class Banner;
class Page;
class ServerActions;
class Sidebar;
class Theme;
class Toast;

/// The window. All that it knows of the machine comes through the Host and the desk, which must outlive it.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(Host &host, SignInDesk &signInDesk, Theme &theme);
    ~MainWindow() override;

private:
    QMenu *makeMenu(Theme &theme);
    QAction *addPage(Page *page, const QString &name, const QString &title, const QString &icon);
    void reportSignIns();
    void showLink();
    void showConfig();
    void confirmEdit(const EditReceipt &receipt);

    ServerStore m_store;
    SignInStore m_signIns;
    ServerActions *m_actions;
    QActionGroup *m_pageActions;
    Sidebar *m_sidebar;
    Banner *m_engineBanner;
    QPushButton *m_replaceEngine;
    Banner *m_configBanner;
    QStackedWidget *m_pages;
    Toast *m_toast;
};

} // namespace patchbay
