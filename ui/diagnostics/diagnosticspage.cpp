#include "ui/diagnostics/diagnosticspage.h"

#include "core/api/diagnosticsreport.h"
#include "ui/diagnostics/oneclickfix.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QScrollArea>

namespace patchbay {

namespace {

QString titleOf(Check check)
{
    switch (check) {
    case Check::Config:
        return DiagnosticsPage::tr("Config");
    case Check::MissingProgram:
        return DiagnosticsPage::tr("Missing program");
    case Check::UnsetVariable:
        return DiagnosticsPage::tr("Unset variable");
    case Check::LiteralSecret:
        return DiagnosticsPage::tr("Secret in the config");
    case Check::OpenPermissions:
        return DiagnosticsPage::tr("Loose file mode");
    case Check::UnusedRule:
        return DiagnosticsPage::tr("Dead rule");
    case Check::NameCollision:
        return DiagnosticsPage::tr("Name collision");
    case Check::UnfilteredDestructive:
        return DiagnosticsPage::tr("Destructive tools");
    case Check::SignIn:
        return DiagnosticsPage::tr("Sign-in");
    case Check::Connection:
        return DiagnosticsPage::tr("Connection");
    case Check::DamagedFile:
        return DiagnosticsPage::tr("Damaged file");
    case Check::AgentLimit:
        return DiagnosticsPage::tr("Too many tools");
    case Check::AgentAccess:
        return DiagnosticsPage::tr("Agent access");
    case Check::AgentConnection:
        return DiagnosticsPage::tr("Agent’s config");
    }
    return {};
}

/// Empty where the window has no way to help.
QString buttonTextFor(const Finding &finding)
{
    if (finding.oneClickFix != Problem::Fix::None)
        return oneClickFixText(finding.oneClickFix);
    switch (finding.check) {
    case Check::UnsetVariable:
        return DiagnosticsPage::tr("Set key…");
    case Check::Config:
    case Check::MissingProgram:
        // What is only ignored is a key that the form does not have.
        return finding.server.isEmpty()
                       || (finding.check == Check::Config && finding.severity != Problem::Severity::Error)
                   ? QString()
                   : DiagnosticsPage::tr("Edit…");
    case Check::LiteralSecret:
        return DiagnosticsPage::tr("Move to .env");
    case Check::OpenPermissions:
        return DiagnosticsPage::tr("Make private");
    case Check::UnusedRule:
    case Check::NameCollision:
    case Check::UnfilteredDestructive:
        return DiagnosticsPage::tr("Show tools");
    case Check::SignIn:
        return DiagnosticsPage::tr("Sign in");
    case Check::Connection:
        return DiagnosticsPage::tr("Show the log");
    case Check::AgentLimit:
    case Check::AgentConnection:
    case Check::AgentAccess:
        return finding.agent.isEmpty() ? QString() : DiagnosticsPage::tr("Show the agent");
    case Check::DamagedFile:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace

DiagnosticsPage::DiagnosticsPage(ServerStore &store)
    : m_store(store)
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_again(pushButton("checkAgain", tr("Check again")))
    , m_list(scroller(new QWidget))
    , m_emptyState(new EmptyState("checkUpEmpty", m_list))
{
    m_countLine->setObjectName("checkUpCounts");
    m_list->setObjectName("findings");
    m_emptyState->setContent({{"clock", tr("Checking…")}});
    QPushButton *copy = copyButton("copyDiagnostics", tr("Copy diagnostics"),
                                   [this] { return diagnosticsReport(m_store.host(), m_report); });
    copy->setToolTip(tr("Versions, states and findings, without secrets, for a request for help"));
    setLayout(column({pageHeader(tr("Check-up"), m_countLine, {copy, m_again}), divider(), Wide{m_emptyState}}, 0));

    m_pause.setSingleShot(true);
    m_pause.setInterval(Duration(300));
    connect(&m_pause, &QTimer::timeout, this, &DiagnosticsPage::check);
    connect(this, &Page::shown, this, &DiagnosticsPage::check);
    connect(m_again, &QPushButton::clicked, &store, &ServerStore::reload);
    connect(m_again, &QPushButton::clicked, this, &DiagnosticsPage::scheduleCheck);
    connect(&store, &ServerStore::serverChanged, this, &DiagnosticsPage::scheduleCheck);
    connect(&store.host(), &Host::configChanged, this, &DiagnosticsPage::scheduleCheck);
}

void DiagnosticsPage::scheduleCheck()
{
    if (isVisible() && !m_pause.isActive())
        m_pause.start();
}

void DiagnosticsPage::check()
{
    if (m_request)
        scheduleCheck();
    else
        m_request = m_store.host().send(RunDiagnostics{}, this,
                                        [this](const Result<Diagnostics> &report) { showReport(report); });
}

void DiagnosticsPage::showReport(const Result<Diagnostics> &report)
{
    constexpr qsizetype maxRows = 200;
    if (!report) {
        m_emptyState->setContent({{"alert", tr("The check-up could not run"), report.error().message.toString()}});
        return;
    }
    const QList<Finding> &findings = report->findings;
    const int errors = int(std::ranges::count(findings, Problem::Severity::Error, &Finding::severity));
    m_countLine->setText(tr("%Ln problem(s)", nullptr, errors) + "  ·  "
                         + tr("%Ln warning(s)", nullptr, int(findings.size()) - errors));
    const EmptyState::Content healthy{
        "check", tr("No problems found"),
        tr("Programs, variables, secrets, file modes, rules, names and sign-ins were checked.")};
    m_emptyState->setContent(findings.isEmpty() ? std::optional(healthy) : std::nullopt);
    if (std::exchange(m_report, *report).findings == findings)
        return;

    QBoxLayout *rows = column({}, 0);
    for (const Finding &finding : findings.mid(0, maxRows))
        rows->addWidget(rowFor(finding));
    if (findings.size() > maxRows)
        rows->addLayout(row({mutedLabel(tr("%L1 more are in the diagnostics.").arg(findings.size() - maxRows))}, 0,
                            {space::page, space::medium, space::page, space::medium}));
    rows->addStretch(1);
    m_list->setWidget(widgetWith(rows));
    tabInLayoutOrder(this);
}

QWidget *DiagnosticsPage::rowFor(const Finding &finding)
{
    auto *mark = new StepMark(finding.severity == Problem::Severity::Error ? StepMark::State::Failed
                                                                           : StepMark::State::Doubtful);
    auto *title = new ElidedLabel(fonts::strong(), QPalette::WindowText);
    title->setText(finding.server.isEmpty() ? titleOf(finding.check)
                                            : finding.server + "  ·  " + titleOf(finding.check));
    QWidget *words = widgetWith(column({title, paragraph(plainLabel(finding.problem.toString().left(1000))),
                                        paragraph(mutedLabel(finding.fix.toString().left(1000)))},
                                       space::tiny));

    QBoxLayout *content = row({column({mark, Stretch()}), Wide{words}}, space::medium,
                              {space::page, space::medium, space::page, space::medium});
    if (const QString text = buttonTextFor(finding); !text.isEmpty()) {
        QPushButton *button =
            pushButton("fix/" + checkName(finding.check) + u'/' + finding.server + finding.agent, text);
        button->setAccessibleDescription(title->text());
        content->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, finding] { fix(finding); });
    }
    return widgetWith(column({content, divider()}, 0));
}

void DiagnosticsPage::fix(const Finding &finding)
{
    if (finding.oneClickFix != Problem::Fix::None) {
        applyOneClickFix(finding.oneClickFix, finding.server, m_store, this);
    } else if (finding.check == Check::LiteralSecret) {
        m_store.send(MoveSecrets{finding.server});
    } else if (finding.check == Check::OpenPermissions) {
        m_store.restrictPermissions(this, [this] { check(); });
    } else if (!finding.agent.isEmpty()) {
        emit agentWanted(finding.agent);
    } else if (m_store.find(finding.server)) {
        emit fixWanted(finding);
    }
}

} // namespace patchbay
