#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/page.h"

class QLabel;
class QPushButton;

namespace patchbay {

class Banner;
class RuleBar;
class RuleEditor;
class RuleListModel;
class ToneLabel;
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
    void showRuleEditor(bool shown);
    std::optional<EmptyState::Content> placeholderFor(const ServerStatus &status);

    ServerStore &m_store;
    QString m_server;
    RuleListModel *m_rules;
    ToolBrowser *m_browser;
    RuleBar *m_ruleBar;
    RuleEditor *m_ruleEditor;
    QWidget *m_toolbar;
    QLabel *m_age;
    ToneLabel *m_overflow;
    Banner *m_warning;
    QPushButton *m_enableAll;
    Banner *m_changes;
};

} // namespace patchbay
