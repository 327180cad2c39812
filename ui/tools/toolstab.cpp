#include "ui/tools/toolstab.h"

#include "models/common/format.h"
#include "ui/tools/rulebar.h"
#include "ui/tools/ruleeditor.h"
#include "ui/tools/toolbrowser.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

ToolsTab::ToolsTab(ServerStore &store)
    : m_store(store)
    , m_rules(new RuleListModel(store, this))
    , m_browser(new ToolBrowser(store, ToolBrowser::Scope::OneServer))
    , m_ruleBar(new RuleBar(*m_rules))
    , m_ruleEditor(new RuleEditor(store, *m_rules))
    , m_toolbar(
          widgetWith(row({Wide{m_browser->search()}, m_browser->showChoice(), m_browser->viewButton(), Wide{m_ruleBar}},
                         space::control, {space::page, space::control, space::section, space::control})))
    , m_age(mutedLabel())
    , m_overflow(new ToneLabel(Tone::Attention, fonts::secondary()))
    , m_warning(new Banner("toolsWarning", {space::page, 0, space::page, space::control}))
    , m_enableAll(pushButton("exposeAll", tr("Remove the allowlist")))
    , m_changes(new Banner("toolChanges", {space::page, 0, space::page, space::control}))
{
    m_browser->search()->setMinimumWidth(160);
    m_age->setObjectName("toolsAge");
    m_age->setToolTip(
        tr("The server is not connected, so this is its last known list of tools. You can still edit the rules."));
    m_overflow->setObjectName("toolsOverflow");
    m_overflow->setToolTip(tr("An agent that uses tool search is not affected."));
    for (QLabel *note : std::initializer_list<QLabel *>{m_age, m_overflow})
        note->setContentsMargins(space::page, 0, space::section, space::control);
    m_warning->addButton(m_enableAll);
    QPushButton *review = pushButton("reviewTools", tr("Review"));
    QPushButton *acceptAll = pushButton("acceptAllTools", tr("Accept all"));
    m_changes->addButton(acceptAll);
    m_changes->addButton(review);
    QWidget *body = widgetWith(row({Wide{m_browser}, m_ruleEditor}, 0));
    body->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setLayout(column({m_toolbar, m_age, m_overflow, m_warning, m_changes, Wide{body}}, 0));
    m_ruleEditor->hide();

    connect(review, &QPushButton::clicked, m_browser, &ToolBrowser::showFirstToReview);
    connect(acceptAll, &QPushButton::clicked, this,
            [this] { m_store.send(AcceptTools{m_server, {}, m_store.find(m_server)->status.tools.revision}); });
    connect(m_enableAll, &QPushButton::clicked, this,
            [this] { m_store.changeFilter(m_server, {FilterChange::Action::ExposeAll}); });
    connect(m_ruleBar, &RuleBar::editorToggled, this, [this] { showRuleEditor(m_ruleEditor->isHidden()); });
    connect(m_ruleBar, &RuleBar::ruleChosen, this, [this](const QString &rule) {
        showRuleEditor(true);
        m_ruleEditor->startEditing(rule);
    });
    connect(m_ruleEditor, &RuleEditor::closeRequested, this, [this] { showRuleEditor(false); });
    connect(m_ruleEditor, &RuleEditor::previewChanged, m_browser, &ToolBrowser::setPreviewRule);
    connect(&store, &ServerStore::timePassed, this, &ToolsTab::showAge);
    connect(&store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name == m_server)
            refresh();
    });
}

void ToolsTab::showServer(const QString &name)
{
    m_server = name;
    m_rules->showServer(name);
    m_ruleEditor->showServer(name);
    m_browser->showServer(name);
    refresh();
}

QWidget *ToolsTab::content() const
{
    return m_browser->table();
}

QLineEdit *ToolsTab::search() const
{
    return m_browser->search();
}

/// The editor takes the inspector's place, so that the table can list what a rule matches while it is typed.
void ToolsTab::showRuleEditor(bool shown)
{
    m_browser->setInspectorVisible(!shown);
    m_ruleEditor->setVisible(shown);
    m_ruleEditor->startEditing({});
    m_ruleBar->setEditing(shown);
}

void ToolsTab::refresh()
{
    const ServerView *view = m_store.find(m_server);
    const ServerStatus status = view ? view->status : ServerStatus();
    const ExposureTotals totals = view ? view->totals : ExposureTotals();
    const bool hasTools = !status.tools.tools.isEmpty();
    const bool hasRules =
        status.filter != ToolFilter{.untrusted = status.filter.untrusted} && status.state != ServerState::Invalid;
    m_toolbar->setVisible(hasTools || hasRules);
    if (m_toolbar->isHidden() && !m_ruleEditor->isHidden())
        showRuleEditor(false);
    for (QWidget *control : QWidgetList{m_browser->search(), m_browser->showChoice(), m_browser->viewButton()})
        control->setVisible(hasTools);
    m_browser->search()->setPlaceholderText(tr("Search %Ln tool(s)", nullptr, int(totals.ownTools)));
    m_browser->setPlaceholder(placeholderFor(status));
    showAge();

    m_overflow->setMessage(
        totals.tokens > commonContextTokens
            ? tr("The enabled tools take %1 tokens, and many models hold only %2. Search, then enable only what you need.")
                  .arg(Format::tokens(totals.tokens), Format::tokens(commonContextTokens))
            : QString());
    m_changes->setMessage(Tone::Attention, view ? Format::review(*view) : QString());

    const bool allowsNone = hasRules && status.filter.include == QStringList();
    m_enableAll->setVisible(allowsNone);
    m_warning->setMessage(Tone::Attention, allowsNone
                                               ? tr("The allowlist is empty, so this server’s tools are all disabled.")
                                           : status.tools.partial ? status.degradations.value(0).toString()
                                                                  : QString());
}

void ToolsTab::showAge()
{
    const ServerView *view = m_store.find(m_server);
    const std::optional<QDateTime> seen = view ? view->status.toolsSeen : std::nullopt;
    m_age->setText(seen ? tr("Last loaded %1").arg(Format::age(*seen)) : QString());
    m_age->setVisible(seen.has_value());
}

std::optional<EmptyState::Content> ToolsTab::placeholderFor(const ServerStatus &status)
{
    if (!status.tools.tools.isEmpty())
        return std::nullopt;
    const auto showLog = [this] { emit logRequested(); };
    if (status.state == ServerState::Off) {
        return EmptyState::Content{"power", tr("This server is disabled"), tr("Enable it to see its tools."),
                                   tr("Enable"), [this] { m_store.setEnabled(m_server, true); }};
    }
    if (status.state == ServerState::Waiting)
        return EmptyState::Content{"clock", tr("Waiting to start…"), tr("Only a few servers connect at a time.")};
    if (!isSettled(status.state)) {
        return EmptyState::Content{"clock", tr("Starting…"),
                                   status.startupOutput.isEmpty()
                                       ? tr("The first start may take a while to download packages.")
                                       : status.startupOutput,
                                   tr("Show logs"), showLog};
    }
    if (status.state == ServerState::NeedsSignIn)
        return EmptyState::Content{"key", tr("Sign in to see this server’s tools"),
                                   tr("You stay signed in after a restart.")};
    if (status.error)
        return EmptyState::Content{"tools", tr("No tools yet"), tr("Tools appear once the server connects."),
                                   tr("Show logs"), showLog};
    return EmptyState::Content{"tools", tr("This server has no tools"), status.degradations.value(0).toString()};
}

} // namespace patchbay
