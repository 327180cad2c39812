#include "ui/diagnostics/diagnosticspage.h"

#include "core/api/diagnosticsreport.h"
#include "ui/diagnostics/findinglist.h"
#include "ui/diagnostics/oneclickfix.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

DiagnosticsPage::DiagnosticsPage(ServerStore &store)
    : m_store(store)
    , m_diagnostics(new DiagnosticsStore(store, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_again(pushButton("checkAgain", tr("Check again")))
    , m_list(new FindingList)
    , m_emptyState(new EmptyState("diagnosticsEmpty", m_list))
    , m_dismissedCount(mutedLabel())
    , m_toggleDismissed(new LinkButton("showDismissed", {}))
    , m_footer(widgetWith(column({divider(), row({m_dismissedCount, m_toggleDismissed, Stretch()}, space::control,
                                                 {space::page, space::control, space::page, space::control})},
                                 0)))
{
    m_countLine->setObjectName("diagnosticsCounts");
    m_footer->setObjectName("dismissedFindings");
    QPushButton *copy = copyButton("copyDiagnostics", tr("Copy diagnostics"),
                                   [this] { return diagnosticsReport(m_store.host(), m_diagnostics->report()); });
    copy->setToolTip(tr("Versions, server states and problems, without secrets. Paste them into a bug report."));
    setLayout(column(
        {pageHeader(tr("Diagnostics"), m_countLine, {copy, m_again}), divider(), Wide{m_emptyState}, m_footer}, 0));

    connect(this, &Page::shown, this, [this] {
        m_diagnostics->setWatched(true);
        refresh();
    });
    connect(this, &Page::hidden, m_diagnostics, [this] { m_diagnostics->setWatched(false); });
    connect(m_again, &QPushButton::clicked, &store, &ServerStore::reload);
    connect(&store, &ServerStore::reloaded, m_diagnostics, &DiagnosticsStore::check);
    connect(m_diagnostics, &DiagnosticsStore::changed, this, &DiagnosticsPage::refresh);
    connect(m_diagnostics, &DiagnosticsStore::dismissalFailed, &store, &ServerStore::failed);
    connect(m_list, &FindingList::rebuilt, this, [this] { tabInLayoutOrder(this); });
    connect(m_list, &FindingList::fixWanted, this, &DiagnosticsPage::fix);
    connect(m_list, &FindingList::dismissalWanted, m_diagnostics, &DiagnosticsStore::setDismissed);
    connect(m_toggleDismissed, &QPushButton::clicked, this, [this] {
        m_showsDismissed = !m_showsDismissed;
        refresh();
    });
}

void DiagnosticsPage::refresh()
{
    const QList<FindingGroup> open = m_diagnostics->groups(false);
    emit countChanged(m_diagnostics->error() ? 1 : int(open.size()));
    if (!isVisible())
        return;

    const QList<FindingGroup> dismissed = m_diagnostics->groups(true);
    const bool isCurrent = m_diagnostics->isLoaded() && !m_diagnostics->error();
    const int errors = int(std::ranges::count_if(open, &FindingGroup::isError));
    m_countLine->setText(isCurrent ? tr("%Ln error(s)", nullptr, errors) + "  ·  "
                                         + tr("%Ln warning(s)", nullptr, int(open.size()) - errors)
                                   : QString());
    m_showsDismissed &= !dismissed.isEmpty();
    m_dismissedCount->setText(tr("%L1 dismissed").arg(dismissed.size()) + "  ·");
    m_toggleDismissed->setText(m_showsDismissed ? tr("Hide") : tr("Show"));
    m_toggleDismissed->setAccessibleDescription(tr("Dismissed warnings"));
    m_footer->setVisible(isCurrent && !dismissed.isEmpty());

    const QList<FindingGroup> listed = m_showsDismissed ? open + dismissed : open;
    m_emptyState->setContent(emptyContent(!listed.isEmpty(), !dismissed.isEmpty()));
    m_list->setGroups(listed);
}

std::optional<EmptyState::Content> DiagnosticsPage::emptyContent(bool hasRows, bool hasDismissed) const
{
    if (!m_diagnostics->isLoaded())
        return {{"clock", tr("Checking…")}};
    if (const std::optional<Error> &error = m_diagnostics->error())
        return {{"alert", tr("Diagnostics could not run"), error->message.toString()}};
    if (hasRows)
        return std::nullopt;
    return {
        {"check", hasDismissed ? tr("No new problems") : tr("No problems found"),
         tr("Patchbay checked programs, environment variables, secrets, file permissions, rules, tools and sign-ins.")}};
}

void DiagnosticsPage::fix(const Finding &finding)
{
    if (finding.oneClickFix != Problem::Fix::None) {
        applyOneClickFix(finding.oneClickFix, finding.server, m_store, this);
    } else if (finding.check == Check::LiteralSecret) {
        m_store.send(MoveSecrets{finding.server});
    } else if (finding.check == Check::OpenPermissions) {
        m_store.restrictPermissions(this, [this] { m_diagnostics->check(); });
    } else if (!finding.agent.isEmpty()) {
        emit agentWanted(finding.agent);
    } else if (m_store.find(finding.server)) {
        emit fixWanted(finding);
    }
}

} // namespace patchbay
