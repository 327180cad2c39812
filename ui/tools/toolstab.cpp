#include "ui/tools/toolstab.h"

#include "models/common/format.h"
#include "ui/tools/rulebar.h"
#include "ui/tools/toolbrowser.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QScrollArea>

namespace patchbay {
namespace {
using Action = FilterChange::Action;
}

ToolsTab::ToolsTab(ServerStore &store)
    : m_store(store)
    , m_browser(new ToolBrowser(store, ToolBrowser::Scope::OneServer))
    , m_rules(new RuleBar(store))
    , m_previewCount(mutedLabel())
    , m_keepReadOnly(pushButton("keepReadOnly", tr("Keep read-only tools")))
    , m_resources(new SwitchButton("resourceTools", tr("Resource tools")))
    , m_prompts(new SwitchButton("promptTools", tr("Prompt tools")))
    , m_age(mutedLabel())
    , m_controls(new QWidget)
    , m_filterArea(widgetWith(column({m_rules, m_controls, m_previewCount}, space::control,
                                     {space::page, space::medium, space::page, space::medium})))
    , m_warning(new Banner("toolsWarning", {space::page, 0, space::page, space::control}))
    , m_exposeAll(pushButton("exposeAll", tr("Expose all tools")))
    , m_changes(new Banner("toolChanges", {space::page, 0, space::page, space::control}))
{
    auto *controls = new FlowLayout(m_controls);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_browser->search(), m_browser->showChoice(), m_browser->bulkButton(),
                                          m_keepReadOnly, m_resources, m_prompts, m_age})
        controls->addWidget(widget);
    m_browser->search()->setMaximumWidth(220);
    m_age->setObjectName("toolsAge");
    m_age->setFixedHeight(metrics::controlHeight());
    m_age->setToolTip(
        tr("The server is not connected, so this is the last list that it gave. The filter can still be edited."));
    m_previewCount->setObjectName("previewCount");
    m_previewCount->setFixedHeight(metrics::controlHeight());
    m_previewCount->hide();
    m_warning->addButton(m_exposeAll);
    QPushButton *review = pushButton("reviewTools", tr("Review"));
    QPushButton *acceptAll = pushButton("acceptAllTools", tr("Accept all"));
    m_changes->addButton(acceptAll);
    m_changes->addButton(review);
    connect(review, &QPushButton::clicked, m_browser, &ToolBrowser::showFirstToReview);
    connect(acceptAll, &QPushButton::clicked, this,
            [this] { m_store.send(AcceptTools{m_server, {}, m_store.find(m_server)->status.tools.revision}); });
    // In a small window the rules wrap, and the whole tab scrolls rather than squeeze them.
    m_browser->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_browser->setMinimumHeight(4 * metrics::controlHeight());
    setLayout(column({scroller(widgetWith(column({m_filterArea, m_warning, m_changes, Wide{m_browser}}, 0)))}, 0));

    connect(m_rules, &RuleBar::previewChanged, this, &ToolsTab::preview);
    connect(m_keepReadOnly, &QPushButton::clicked, this,
            [this] { m_store.changeFilter(m_server, {Action::KeepReadOnly}); });
    connect(m_exposeAll, &QPushButton::clicked, this, [this] { m_store.changeFilter(m_server, {Action::ExposeAll}); });
    connect(m_resources, &SwitchButton::clicked, this,
            [this](bool on) { m_store.changeFilter(m_server, {.action = Action::SetResources, .on = on}); });
    connect(m_prompts, &SwitchButton::clicked, this,
            [this](bool on) { m_store.changeFilter(m_server, {.action = Action::SetPrompts, .on = on}); });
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
    m_browser->clearQuery();
    m_browser->model().showServer(name);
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

void ToolsTab::refresh()
{
    const ServerView *view = m_store.find(m_server);
    const ServerStatus status = view ? view->status : ServerStatus();
    const bool hasTools = !status.tools.tools.isEmpty();
    const bool hasRules =
        status.filter != ToolFilter{.untrusted = status.filter.untrusted} && status.state != ServerState::Invalid;
    m_filterArea->setVisible(hasTools || hasRules);
    m_controls->setVisible(hasTools && m_previewCount->isHidden());
    m_browser->search()->setPlaceholderText(tr("Search %Ln tool(s)", nullptr, view ? int(view->totals.ownTools) : 0));
    m_browser->setPlaceholder(placeholderFor(status));
    showAge();

    const bool anyReadOnly = std::ranges::any_of(
        status.tools.tools, [](const Tool &tool) { return tool.effect == ToolEffect::ReadOnly && !tool.isUtility(); });
    m_keepReadOnly->setEnabled(anyReadOnly);
    m_keepReadOnly->setToolTip(
        anyReadOnly
            ? tr("Hides every tool that does not say it is read-only, including those that the server adds later.")
            : tr("None of this server’s tools says that it is read-only."));
    const auto showFlag = [&](SwitchButton *button, bool on, const QString &capability, const QString &tools,
                              const QString &absence) {
        const bool offered = status.identity.capabilities.contains(capability);
        button->setChecked(on && offered);
        button->setEnabled(offered);
        button->setToolTip(offered ? tools : absence);
    };
    showFlag(m_resources, status.filter.resources, "resources", tr("list_resources and read_resource"),
             tr("This server has no resources"));
    showFlag(m_prompts, status.filter.prompts, "prompts", tr("list_prompts and get_prompt"),
             tr("This server has no prompts"));

    m_changes->setMessage(Tone::Attention, view ? Format::review(*view) : QString());

    const bool hidesAll = hasRules && status.filter.include == QStringList();
    m_exposeAll->setVisible(hidesAll);
    m_warning->setMessage(Tone::Attention,
                          hidesAll ? tr("The “include” list is empty, so none of this server’s own tools is exposed.")
                          : status.tools.partial ? status.degradations.value(0).toString()
                                                 : QString());
}

void ToolsTab::showAge()
{
    const ServerView *view = m_store.find(m_server);
    const std::optional<QDateTime> seen = view ? view->status.toolsSeen : std::nullopt;
    m_age->setText(seen ? tr("Last seen %1").arg(Format::age(*seen)) : QString());
    m_age->setVisible(seen.has_value());
}

void ToolsTab::preview(const QString &rule)
{
    m_browser->setPreviewRule(rule);
    const ServerView *view = m_store.find(m_server);
    const int matches = int(m_browser->model().matchCount());
    m_previewCount->setText(
        view && view->status.filter.include
            ? tr("Matches %Ln tool(s). Enter exposes what it matches; Esc cancels.", nullptr, matches)
            : tr("Matches %Ln tool(s). Enter hides what it matches; Esc cancels.", nullptr, matches));
    m_previewCount->setVisible(!rule.isEmpty() && view && view->status.tools.isKnown());
    refresh();
}

std::optional<EmptyState::Content> ToolsTab::placeholderFor(const ServerStatus &status)
{
    if (!status.tools.tools.isEmpty())
        return std::nullopt;
    const auto showLog = [this] { emit logRequested(); };
    if (status.state == ServerState::Off) {
        return EmptyState::Content{"power", tr("This server is off"), tr("Switch it on to see its tools."),
                                   tr("Switch on"), [this] { m_store.setEnabled(m_server, true); }};
    }
    if (status.state == ServerState::Waiting)
        return EmptyState::Content{"clock", tr("Waiting for its turn…"), tr("Only a few servers connect at a time.")};
    if (!isSettled(status.state)) {
        return EmptyState::Content{"clock", tr("Starting…"),
                                   status.startupOutput.isEmpty()
                                       ? tr("A first start may take a while, to download packages.")
                                       : status.startupOutput,
                                   tr("Show the log"), showLog};
    }
    if (status.state == ServerState::NeedsSignIn)
        return EmptyState::Content{"key", tr("Sign in to see its tools"),
                                   tr("The sign-in is shared with Hermes, and lasts across restarts.")};
    if (status.error)
        return EmptyState::Content{"tools", tr("No tools yet"), tr("They are listed once the server connects."),
                                   tr("Show the log"), showLog};
    return EmptyState::Content{"tools", tr("This server has no tools"), status.degradations.value(0).toString()};
}

} // namespace patchbay
