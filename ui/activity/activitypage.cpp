#include "ui/activity/activitypage.h"

#include "models/common/format.h"
#include "ui/activity/activitychart.h"
#include "ui/activity/calltable.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/tableview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace patchbay {

ActivityPage::ActivityPage(ServerStore &store)
    : m_host(store.host())
    , m_model(new ActivityModel(m_host, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("activitySearch", tr("Search (Ctrl+F)")))
    , m_span(new QComboBox)
    , m_onlyFailures(new SwitchButton("onlyFailures", tr("Errors only")))
    , m_keepPayloads(new SwitchButton("keepPayloads", tr("Keep arguments and results")))
    , m_problem(new Banner("activityProblem", {space::page, 0, space::page, space::control}))
    , m_chart(new ActivityChart(*m_model))
    , m_table(callTable("activityTable", m_model, true))
    , m_details(codeView("callDetails", tr("The selected call")))
{
    m_countLine->setObjectName("activityCounts");
    m_span->setObjectName("activitySpan");
    m_span->setAccessibleName(tr("Span of time"));
    m_span->addItems({tr("Last hour"), tr("Last 24 hours"), tr("Last 7 days"), tr("Last 30 days")});
    m_span->setCurrentIndex(int(ActivityModel::Span::Day));
    m_keepPayloads->setToolTip(tr("They may hold private data. Switching this off deletes those that were kept."));
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->viewport()->setBackgroundRole(QPalette::Window);
    m_details->document()->setDocumentMargin(space::section);

    m_emptyState = new EmptyState(
        "activityEmpty", widgetWith(column({m_chart, divider(), Wide{sideBySide(m_table, m_details, 30)}}, 0)));

    auto *scope = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText);
    scope->setText(tr("Kept for 30 days. Hermes’ own calls are not among them."));
    setLayout(column({pageHeader(tr("Activity"), m_countLine, {m_search, m_span}),
                      row({m_onlyFailures, m_keepPayloads, Stretch(), scope}, space::section,
                          {space::page, 0, space::page, space::control}),
                      m_problem, Wide{m_emptyState}},
                     0));

    connect(m_search, &QLineEdit::textChanged, this, &ActivityPage::applyQuery);
    connect(m_span, &QComboBox::currentIndexChanged, this, &ActivityPage::applyQuery);
    connect(m_onlyFailures, &SwitchButton::toggled, this, &ActivityPage::applyQuery);
    connect(m_keepPayloads, &SwitchButton::clicked, &store,
            [&store](bool on) { store.send(ChangeSettings{Settings().with("keep_payloads", on)}); });
    connect(m_model, &ActivityModel::fetched, this, &ActivityPage::refresh);
    fetchWhileShown(*m_model);
    connect(&m_host, &Host::agentsChanged, this, &ActivityPage::refresh);
    connect(&store, &ServerStore::failed, this, &ActivityPage::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ActivityPage::showDetails);
    connect(m_model, &ActivityModel::modelReset, this, &ActivityPage::showDetails);
    refresh();
    showDetails();
}

QWidget *ActivityPage::content() const
{
    return m_model->rowCount() > 0 ? static_cast<QWidget *>(m_table) : m_search;
}

void ActivityPage::applyQuery()
{
    m_model->setQuery(ActivityModel::Span(m_span->currentIndex()), m_search->text().trimmed(),
                      m_onlyFailures->isChecked());
}

void ActivityPage::refresh()
{
    CallTally total;
    for (const CallTally &tally : m_model->periods())
        total = {total.calls + tally.calls, total.failures + tally.failures};
    const QString listed = total.calls > m_model->rowCount()
                               ? "  ·  " + tr("the latest %L1 are listed").arg(m_model->rowCount())
                               : QString();
    m_countLine->setText(Format::tally(total) + listed);
    m_keepPayloads->setChecked(m_host.settings().get<bool>("keep_payloads"));
    m_problem->setMessage(
        Tone::Error, (m_model->problem().isEmpty() ? m_host.agents().historyProblem : m_model->problem()).toString());

    std::optional<EmptyState::Content> content;
    if (m_model->rowCount() == 0 && (m_onlyFailures->isChecked() || !m_search->text().isEmpty())) {
        content = {"search", tr("No call matches"), tr("The search looks at agents, servers and tools."),
                   tr("Clear filter"), [this] {
                       m_search->clear();
                       m_onlyFailures->setChecked(false);
                   }};
    } else if (m_model->rowCount() == 0) {
        content = {"activity", tr("No calls in this time"),
                   tr("Each tool call that an agent makes through Patchbay appears here.")};
    }
    m_emptyState->setContent(content);
}

void ActivityPage::showDetails()
{
    delete m_payloadRequest;
    if (!m_table->currentIndex().isValid()) {
        m_details->setPlainText(tr("Select a call to see more of it."));
        return;
    }
    const CallRecord call = m_model->callAt(m_table->currentIndex().row());
    m_payloadRequest = m_host.send(ReadCallPayload{call.id}, this, [this, call](const Result<CallPayload> &stored) {
        const CallPayload payload = stored ? *stored : CallPayload();
        QStringList parts{
            tr("%1 / %2\nby %3, in %4").arg(call.server, call.tool, call.agent, Format::milliseconds(call.duration)),
            call.cause.toString()};
        parts.append(payload.arguments.isEmpty() ? tr("Its arguments and result were not kept.")
                                                 : tr("Request\n%1").arg(Format::indentedJson(payload.arguments)));
        parts.append(payload.result.isEmpty() ? QString() : tr("Result\n%1").arg(Format::indentedJson(payload.result)));
        parts.removeAll(QString());
        m_details->setPlainText(parts.join("\n\n"));
    });
}

} // namespace patchbay
