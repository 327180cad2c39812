#include "ui/servers/detailpane.h"

#include "models/wording.h"
#include "ui/logs/logstab.h"
#include "ui/overview/overviewtab.h"
#include "ui/servers/serveractions.h"
#include "ui/tools/toolstab.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QTabBar>

namespace patchbay {

DetailPane::DetailPane(ServerStore &store, ServerActions &actions)
    : m_store(store)
    , m_name(new ElidedLabel(fonts::heading(), QPalette::WindowText))
    , m_tabBar(new QTabBar)
    , m_banner(new Banner("serverBanner", {space::page, space::medium, space::page, 0}))
    , m_remedy(pushButton("remedy", {}))
    , m_tabs(new QStackedWidget)
    , m_tools(new ToolsTab(store))
    , m_logs(new LogsTab(store.host()))
    , m_overview(new OverviewTab(store))
{
    m_name->setObjectName("detailName");
    m_name->setMaximumWidth(280);
    m_tabBar->setObjectName("detailTabs");
    m_tabBar->setAccessibleName(tr("Details"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    for (const QString &title : {tr("Tools"), tr("Logs"), tr("Overview")})
        m_tabBar->addTab(title);
    for (QWidget *tab : std::initializer_list<QWidget *>{m_tools, m_logs, m_overview})
        m_tabs->addWidget(tab);
    m_tabs->setMinimumHeight(5 * metrics::controlHeight());
    QPushButton *copy = pushButton("copyDetails", tr("Copy details"));
    m_banner->addButton(copy);
    m_banner->addButton(m_remedy);

    QBoxLayout *header = row({m_name, m_tabBar, Stretch(), actionButton(actions.probe), actionButton(actions.edit)},
                             space::control, {space::page, 0, space::page, 0});
    header->insertSpacing(1, space::control);
    setLayout(column({header, divider(), m_banner, Wide{m_tabs}}, 0));

    connect(m_tabBar, &QTabBar::currentChanged, m_tabs, &QStackedWidget::setCurrentIndex);
    connect(copy, &QPushButton::clicked, this, &DetailPane::copyDetails);
    connect(m_remedy, &QPushButton::clicked, &actions, &ServerActions::applyRemedy);
    connect(actions.probe, &QAction::triggered, this, [this] {
        m_tabBar->setCurrentIndex(m_tabs->indexOf(m_overview));
        m_overview->probe();
    });
    connect(m_tools, &ToolsTab::logRequested, this, [this] { m_tabBar->setCurrentIndex(m_tabs->indexOf(m_logs)); });
    connect(&store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name == m_server)
            updateBanner();
    });
}

void DetailPane::showServer(const QString &name)
{
    if (std::exchange(m_server, name) == name)
        return;
    m_name->setText(name);
    m_tools->showServer(name);
    m_logs->showServer(name);
    m_overview->showServer(name);
    updateBanner();
}

void DetailPane::focusContent()
{
    const auto *page = qobject_cast<Page *>(m_tabs->currentWidget());
    (page && page->content()->isVisible() ? page->content() : m_tabBar)->setFocus(Qt::TabFocusReason);
}

bool DetailPane::focusSearch()
{
    auto *page = qobject_cast<Page *>(m_tabs->currentWidget());
    if (page)
        page->focusSearch();
    return page != nullptr;
}

void DetailPane::updateBanner()
{
    const ServerView *view = m_store.find(m_server);
    const ServerStatus status = view ? view->status : ServerStatus();
    const Error error = status.error.value_or(Error());
    m_remedy->setText(Wording::remedy(status.remedy()));
    m_banner->setMessage(toneOf(status.state), error.message.toString(), error.detail);
}

void DetailPane::copyDetails() const
{
    const ServerStatus &status = m_store.find(m_server)->status;
    const Error error = status.error.value_or(Error());
    QGuiApplication::clipboard()->setText(
        QStringList{status.name + ": " + status.target, error.message.toString(), error.detail}.join(u'\n').trimmed());
}

} // namespace patchbay
