#pragma once

#include "models/agents/connectionstore.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace patchbay {

class Banner;
class ElidedLabel;
class LogsTab;
class ResourcePromptTab;
class OverviewTab;
class ServerActions;
class ServerSettingsTab;
class SignInTab;
class ToolsTab;
class TrafficTab;

/// One server in depth: why it fails, its tools, its log and its facts.
class DetailPane : public QWidget
{
    Q_OBJECT

public:
    DetailPane(ConnectionStore &connections, ServerActions &actions);

    void showServer(const QString &name);
    void showTools();
    void showLog();
    void showSettings();
    void showSignIn();
    void focusContent();
    /// False if the current tab has no search.
    bool focusSearch();

    /// Folded, it shows only its name and tabs. Choosing a tab unfolds it.
    void setExpanded(bool expanded);
    bool isExpanded() const { return !m_body->isHidden(); }

signals:
    void expandedChanged(bool expanded);

private:
    void showTab(QWidget *tab);
    void updateUsers();
    void updateBanner();
    void updateSignInTab();
    QString details() const;

    ConnectionStore &m_connections;
    ServerStore &m_store;
    ServerActions &m_actions;
    QString m_server;
    ElidedLabel *m_name;
    QTabBar *m_tabBar;
    ElidedLabel *m_users;
    QPushButton *m_edit;
    QPushButton *m_fold;
    QWidget *m_body;
    Banner *m_banner;
    QPushButton *m_copy;
    QPushButton *m_otherWays;
    QPushButton *m_remedy;
    QStackedWidget *m_tabs;
    ToolsTab *m_tools;
    ResourcePromptTab *m_resources;
    ResourcePromptTab *m_prompts;
    LogsTab *m_logs;
    TrafficTab *m_traffic;
    OverviewTab *m_overview;
    ServerSettingsTab *m_settings;
    SignInTab *m_signIn;
};

} // namespace patchbay
