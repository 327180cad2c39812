#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/page.h"

class QLabel;
class QPushButton;

namespace patchbay {

class Banner;
class RuleBar;
class SwitchButton;
class ToolBrowser;

/// One server's tools, and the filter that decides which of them an agent sees.
class ToolsTab : public Page
{
    Q_OBJECT

public:
    explicit ToolsTab(ServerStore &store);

    void showServer(const QString &name);
    QWidget *content() const override;

signals:
    void logRequested();

private:
    QLineEdit *search() const override;
    void refresh();
    void showAge();
    void preview(const QString &rule);
    std::optional<EmptyState::Content> placeholderFor(const ServerStatus &status);

    ServerStore &m_store;
    QString m_server;
    ToolBrowser *m_browser;
    RuleBar *m_rules;
    QLabel *m_previewCount;
    QPushButton *m_keepReadOnly;
    SwitchButton *m_resources;
    SwitchButton *m_prompts;
    QLabel *m_age;
    QWidget *m_controls;
    QWidget *m_filterArea;
    Banner *m_warning;
    QPushButton *m_exposeAll;
    Banner *m_changes;
};

} // namespace patchbay
