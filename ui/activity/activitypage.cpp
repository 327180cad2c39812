#include "ui/activity/activitypage.h"

#include "models/activity/callexport.h"
#include "models/common/format.h"
#include "ui/activity/activitychart.h"
#include "ui/activity/calldetails.h"
#include "ui/activity/calltable.h"
#include "ui/activity/unusedtoolsoffer.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QComboBox>
#include <QMenu>

namespace patchbay {

ActivityPage::ActivityPage(ConnectionStore &connections)
    : m_connections(connections)
    , m_host(connections.servers().host())
    , m_model(new ActivityModel(m_host, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("activitySearch", tr("Search (Ctrl+F)")))
    , m_span(new QComboBox)
    , m_export(pushButton("activityExport", tr("Export")))
    , m_view(new SegmentedControl("activityView", tr("View"), {tr("Calls"), tr("By tool"), tr("By agent")}))
    , m_clearNarrowing(pushButton("clearNarrowing", {}))
    , m_onlyFailures(new SwitchButton("onlyFailures", tr("Errors only")))
    , m_keepPayloads(new SwitchButton("keepPayloads", tr("Record arguments and results")))
    , m_problem(new Banner("activityProblem", {space::page, 0, space::page, space::control}))
    , m_exportNotice(new Banner("exportNotice", {space::page, 0, space::page, space::control}))
    , m_calls(callTable("activityTable", m_model, true))
    , m_totals(callTotalTable("activityTotals", m_model->totals()))
    , m_details(new CallDetails(m_host))
    , m_unusedTools(new UnusedToolsOffer(connections))
{
    ServerStore &store = connections.servers();
    m_countLine->setObjectName("activityCounts");
    m_span->setObjectName("activitySpan");
    m_span->setAccessibleName(tr("Time range"));
    m_span->addItems({tr("Last hour"), tr("Last 24 hours"), tr("Last 7 days"), tr("Last 30 days")});
    m_span->setCurrentIndex(int(ActivityModel::Span::Day));
    offerExports();

    QWidget *overview =
        widgetWith(column({new ActivityChart(*m_model), Wide{m_calls}, Wide{m_totals}}, 0, {0, space::control, 0, 0}));
    m_emptyState = new EmptyState("activityEmpty", sideBySide(overview, m_details, 35));
    m_footer = makeFooter(store);
    setLayout(column({pageHeader(tr("Activity"), m_countLine, {m_search, m_span, m_export}), makeToolbar(), m_problem,
                      m_exportNotice, divider(), Wide{m_emptyState}, m_footer},
                     0));
    tabInLayoutOrder(this);

    connect(m_search, &QLineEdit::textChanged, this, &ActivityPage::applyFilter);
    connect(m_span, &QComboBox::currentIndexChanged, this, &ActivityPage::applyFilter);
    connect(m_model, &ActivityModel::fetched, this, &ActivityPage::refresh);
    connect(m_model, &ActivityModel::fetched, m_unusedTools, &UnusedToolsOffer::count);
    connect(this, &Page::shown, m_unusedTools, &UnusedToolsOffer::refresh);
    fetchWhileShown(*m_model);
    connect(&m_host, &Host::agentsChanged, this, &ActivityPage::refresh);
    connect(&connections, &ConnectionStore::changed, this, &ActivityPage::refresh);
    connect(&store, &ServerStore::failed, this, &ActivityPage::refresh);
    const auto followServers = [this] {
        if (isVisible())
            m_unusedTools->refresh();
    };
    connect(&store, &ServerStore::serverChanged, this, followServers);
    connect(&store, &ServerStore::namesChanged, this, followServers);

    connect(m_calls->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ActivityPage::showDetails);
    connect(m_details, &CallDetails::closeWanted, this, [this] {
        m_calls->setFocus();
        m_calls->selectionModel()->clear();
    });
    connect(m_totals, &TableView::clicked, this, &ActivityPage::showCallsOf);
    connect(m_totals, &TableView::activated, this, &ActivityPage::showCallsOf);
    m_view->setCurrent(int(CallGrouping::None));
    narrowTo({});
    refresh();
}

QLayout *ActivityPage::makeToolbar()
{
    QPushButton *sort = pushButton("activitySort", tr("Sort by"));
    auto *menu = new QMenu(sort);
    sort->setMenu(menu);
    m_clearNarrowing->setIcon(themedIcon("close"));
    m_clearNarrowing->setToolTip(tr("Remove this filter"));

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillSortMenu(*menu, *shownTable()); });
    connect(m_view, &SegmentedControl::chosen, this, [this](int view) { showView(CallGrouping(view)); });
    connect(m_clearNarrowing, &QPushButton::clicked, this, [this] { narrowTo({}); });
    connect(m_onlyFailures, &SwitchButton::toggled, this, &ActivityPage::applyFilter);
    return row({m_view, m_clearNarrowing, Stretch(), m_onlyFailures, sort}, space::medium,
               {space::page, 0, space::page, space::control});
}

QWidget *ActivityPage::makeFooter(ServerStore &store)
{
    m_keepPayloads->setToolTip(tr("They may hold private data. Turning this off deletes those that were kept."));
    connect(m_keepPayloads, &SwitchButton::clicked, &store,
            [&store](bool on) { store.send(ChangeSettings{Settings().with("keep_payloads", on)}); });
    QLabel *privacy = paragraph(mutedLabel(tr(
        "Calls through Patchbay are kept for 30 days with their error messages, which can quote arguments. Secrets are masked.")));
    return widgetWith(column(
        {divider(), m_unusedTools,
         row({Wide{privacy}, m_keepPayloads}, space::page, {space::page, space::control, space::page, space::control})},
        0));
}

void ActivityPage::offerExports()
{
    auto *menu = new QMenu(m_export);
    menu->addAction(tr("Calls as CSV…"), this, [this] { exportCalls("patchbay-calls.csv", callsAsCsv); });
    menu->addAction(tr("Calls as JSON…"), this, [this] { exportCalls("patchbay-calls.json", callsAsJson); });
    m_export->setMenu(menu);
    auto *close = new LinkButton("closeExportNotice", tr("Close"));
    m_exportNotice->addButton(close);
    connect(close, &QPushButton::clicked, m_exportNotice, &QWidget::hide);
}

TableView *ActivityPage::shownTable() const
{
    return m_model->totals().grouping() == CallGrouping::None ? m_calls : m_totals;
}

QWidget *ActivityPage::content() const
{
    return m_model->rowCount() > 0 ? static_cast<QWidget *>(shownTable()) : m_search;
}

void ActivityPage::applyFilter()
{
    m_model->setFilter({.span = ActivityModel::Span(m_span->currentIndex()),
                        .search = m_search->text().trimmed(),
                        .onlyFailures = m_onlyFailures->isChecked(),
                        .agent = m_narrowing.agent,
                        .server = m_narrowing.server,
                        .tool = m_narrowing.tool});
}

void ActivityPage::showView(CallGrouping grouping)
{
    m_view->setCurrent(int(grouping));
    // The totals of one tool by tool, or of one agent by agent, would be a single row.
    if (grouping == CallGrouping::ByTool)
        narrowTo({.agent = m_narrowing.agent});
    else if (grouping == CallGrouping::ByAgent)
        narrowTo({.server = m_narrowing.server, .tool = m_narrowing.tool});
    m_model->setGrouping(grouping);
}

void ActivityPage::showCallsOf(const QModelIndex &total)
{
    const auto chosen = total.data(CallTotalModel::TotalRole).value<CallTotal>();
    if (chosen.server.isEmpty())
        narrowTo({chosen.agent, m_narrowing.server, m_narrowing.tool});
    else
        narrowTo({m_narrowing.agent, chosen.server, chosen.tool});
    showView(CallGrouping::None);
}

void ActivityPage::narrowTo(const Narrowing &narrowing)
{
    m_narrowing = narrowing;
    QStringList names{narrowing.agent, narrowing.server, narrowing.tool};
    names.removeAll(QString());
    const QString name = names.join(" / ");
    const QString shortName = fontMetrics().elidedText(name, Qt::ElideMiddle, 10 * fontMetrics().height());
    m_clearNarrowing->setText(menuText(shortName));
    m_clearNarrowing->setAccessibleName(tr("Remove the filter “%1”").arg(name));
    m_clearNarrowing->setVisible(!name.isEmpty());
    applyFilter();
}

void ActivityPage::refresh()
{
    m_countLine->setText(countText());
    m_keepPayloads->setChecked(m_host.settings().get<bool>("keep_payloads"));
    m_problem->setMessage(Tone::Error,
                          m_model->problem().isEmpty() ? m_host.agents().historyProblem.toString() : QString());
    m_export->setEnabled(m_model->rowCount() > 0);
    m_emptyState->setContent(emptyContent());

    TableView *other = shownTable() == m_calls ? m_totals : m_calls;
    shownTable()->show();
    if (other->hasFocus())
        shownTable()->setFocus();
    other->hide();
    showDetails();
}

QString ActivityPage::countText() const
{
    if (!m_model->isLoaded() || !m_model->problem().isEmpty())
        return {};
    const int listed = shownTable()->model()->rowCount();
    const bool isCut = shownTable() == m_calls ? m_model->tally().calls > listed : listed == limits::listedCallTotals;
    QStringList parts{Format::tally(m_model->tally())};
    if (isCut)
        parts.append(tr("%L1 listed").arg(listed));
    if (m_connections.hasHermes())
        parts.append(tr("Hermes’ calls are not included"));
    return parts.join("  ·  ");
}

std::optional<EmptyState::Content> ActivityPage::emptyContent()
{
    if (!m_model->problem().isEmpty())
        return {{"alert", tr("The call history could not be read"), m_model->problem().toString()}};
    if (m_model->rowCount() > 0 || !m_model->isLoaded())
        return std::nullopt;
    if (!m_onlyFailures->isChecked() && m_search->text().isEmpty() && m_clearNarrowing->isHidden())
        return {{"activity", tr("No calls in this time range"),
                 tr("Each tool call that an agent makes through Patchbay appears here.")}};
    return {{"search", tr("No matching calls"), tr("Search finds the names of agents, servers and tools."),
             tr("Clear filter"), [this] {
                 m_search->clear();
                 m_onlyFailures->setChecked(false);
                 narrowTo({});
             }}};
}

void ActivityPage::showDetails()
{
    const QModelIndex current = shownTable() == m_calls ? m_calls->currentIndex() : QModelIndex();
    if (current.isValid())
        m_details->showCall(*m_model, current.row());
    m_details->setVisible(current.isValid());
}

void ActivityPage::exportCalls(const QString &fileName, FileWriter write)
{
    QueryActivity query = m_model->query();
    query.grouping = CallGrouping::None;
    query.limit = limits::exportedCalls;
    m_exportNotice->hide();
    delete m_exportRequest;
    m_exportRequest = m_host.send(query, this, [this, fileName, write](const Result<Activity> &activity) {
        if (!activity) {
            m_exportNotice->setMessage(Tone::Error, activity.error().message.toString());
            return;
        }
        const auto report = [this, written = activity->calls.size(),
                             matching = activity->tally().calls](const Status &saved) {
            if (!saved)
                m_exportNotice->setMessage(Tone::Error, saved.error().message.toString());
            else if (written < matching)
                m_exportNotice->setMessage(
                    Tone::Attention,
                    tr("The file has only the first %L1 of %L2 calls. Narrow the time range or the search to export the rest.")
                        .arg(written)
                        .arg(matching));
        };
        saveAs(m_export, tr("Export calls"), fileName, std::bind_front(write, *activity), report);
    });
}

} // namespace patchbay
