#include "models/common/serverstore.h"

namespace patchbay {

ServerStore::ServerStore(Host &host, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_callCounts(host)
{
    connect(&host, &Host::configChanged, this, &ServerStore::onConfigChanged);
    connect(&host, &Host::serverChanged, this, &ServerStore::refresh);
    connect(&m_ticker, &QTimer::timeout, this, &ServerStore::timePassed);
    connect(this, &ServerStore::serverChanged, this, &ServerStore::updateTicker);
    connect(this, &ServerStore::namesChanged, this, &ServerStore::updateTicker);
    connect(&host, &Host::linkChanged, this, &ServerStore::linkChanged);
    onConfigChanged();
}

void ServerStore::updateTicker()
{
    using namespace std::chrono_literals;
    const auto anyHas = [this](auto field) {
        return std::ranges::any_of(m_views,
                                   [field](const ServerView &view) { return (view.status.*field).has_value(); });
    };
    const Duration interval = anyHas(&ServerStatus::retryTime) ? 1s : anyHas(&ServerStatus::toolsSeen) ? 60s : 0s;
    if (interval == 0s)
        m_ticker.stop();
    else if (!m_ticker.isActive() || m_ticker.intervalAsDuration() != interval)
        m_ticker.start(interval);
}

const ServerView *ServerStore::find(const QString &name) const
{
    const auto found = m_views.constFind(name);
    return found == m_views.cend() ? nullptr : &*found;
}

StoreSummary ServerStore::summary() const
{
    StoreSummary summary;
    for (const auto &[status, verdicts, totals, known] : m_views) {
        summary.connected += status.state == ServerState::Connected;
        summary.needingAttention += status.needsAttention();
        if (status.enabled) {
            summary.totals.ownTools += totals.ownTools;
            summary.totals.ownExposed += totals.ownExposed;
            summary.totals.registered += totals.registered;
            summary.totals.tokens += totals.tokens;
        }
    }
    return summary;
}

void ServerStore::setHasHermes(bool found)
{
    if (std::exchange(m_hasHermes, found) == found)
        return;
    for (const QString &name : std::as_const(m_names))
        refresh(name);
    emit hasHermesChanged();
}

void ServerStore::onConfigChanged()
{
    if (m_names == m_host.config().serverNames)
        return;
    m_names = m_host.config().serverNames;
    m_views.removeIf([this](const QHash<QString, ServerView>::iterator &view) { return !m_host.server(view.key()); });
    for (const QString &name : std::as_const(m_names)) {
        if (!m_views.contains(name))
            rebuild(name);
    }
    emit namesChanged();
}

void ServerStore::refresh(const QString &name)
{
    if (rebuild(name))
        emit serverChanged(name);
}

/// Whether the view changed.
bool ServerStore::rebuild(const QString &name)
{
    const ServerStatus *confirmed = m_host.server(name);
    if (!confirmed)
        return false;
    ServerView &view = m_views[name];
    if (view.status.tools != confirmed->tools)
        view.known = confirmed->tools.knownTools();

    ServerStatus status = *confirmed;
    if (!m_hasHermes)
        status.problems.removeIf(std::mem_fn(&Problem::isOnlyForHermes));
    for (const PendingEdit &edit : m_pending.value(name)) {
        status.enabled = edit.enabled.value_or(status.enabled);
        for (const FilterChange &change : edit.changes) {
            if (const Result<ToolFilter> filter = applyChange(status.filter, change, view.known))
                status.filter = *filter;
        }
    }

    if (view.status == status)
        return false;
    if (view.status.tools != status.tools || view.status.filter != status.filter) {
        view.verdicts = evaluateFilter(status.tools.tools, status.filter);
        view.totals = ExposureTotals::of(status.tools.tools, view.verdicts);
    }
    view.status = std::move(status);
    return true;
}

template<typename C>
void ServerStore::sendPending(C command, const PendingEdit &edit)
{
    const QString name = command.server;
    m_pending[name].push_back(edit);
    m_host.send(std::move(command), this, [this, name](const Result<EditReceipt> &receipt) {
        dropPending(name);
        report(receipt);
    });
    refresh(name);
}

void ServerStore::dropPending(const QString &name)
{
    m_pending[name].pop_front(); // Edits are answered in order.
    if (m_pending[name].empty())
        m_pending.remove(name);
    refresh(name);
}

void ServerStore::report(const Result<EditReceipt> &receipt)
{
    if (!receipt)
        emit failed(receipt.error());
    else if (receipt->changed)
        emit edited(*receipt);
}

void ServerStore::setEnabled(const QString &name, bool enabled)
{
    sendPending(SwitchServer{name, enabled}, {.enabled = enabled});
}

void ServerStore::changeFilterAtOnce(const QString &name, const QList<FilterChange> &changes)
{
    const ServerView *view = find(name);
    for (const FilterChange &change : changes) {
        const QStringList patterns = view ? blockingPatterns(view->status.filter, change) : QStringList();
        if (!patterns.isEmpty() && change.onPattern == FilterChange::OnPattern::Refuse) {
            emit patternConflict(name, changes, patterns);
            return;
        }
    }
    sendPending(ChangeFilter{name, changes}, {.changes = changes});
}

void ServerStore::applyPlan(const BulkPlan &plan)
{
    QList<ChangeFilter> filters;
    for (const BulkPlan::Server &server : plan.servers) {
        filters.append({server.name, server.changes});
        m_pending[server.name].push_back({.changes = server.changes});
        refresh(server.name);
    }
    const auto done = [this, plan](const Result<EditReceipt> &receipt) {
        for (const BulkPlan::Server &server : plan.servers)
            dropPending(server.name);
        report(receipt);
        if (receipt)
            emit planApplied(plan);
    };
    if (filters.isEmpty())
        emit planApplied(plan);
    else if (filters.size() == 1) // An engine of the first release knows only this command.
        m_host.send(filters.first(), this, done);
    else
        m_host.send(ChangeFilters{filters}, this, done);
}

void ServerStore::undo(std::optional<qint64> pastEdit)
{
    const auto done = [this](const Result<EditReceipt> &receipt) {
        if (receipt)
            emit undone(*receipt);
        else
            emit failed(receipt.error());
    };
    if (pastEdit)
        m_host.send(UndoPastEdit{*pastEdit}, this, done);
    else
        m_host.send(UndoEdit{}, this, done);
}

void ServerStore::rememberRun(const PastRun &run)
{
    constexpr qsizetype maxRemembered = 100;
    m_recentRuns = QList{run} + m_recentRuns.mid(0, maxRemembered - 1);
}

void ServerStore::restrictPermissions(QObject *context, std::function<void()> next)
{
    m_host.send(RestrictPermissions{}, context, [this, next = std::move(next)](const Status &tightened) {
        report(tightened);
        next();
    });
}

void ServerStore::exportEntry(const ExportEntry &command, QObject *context, std::function<void(const QString &)> next)
{
    m_host.send(command, context, [this, next = std::move(next)](const Result<QString> &text) {
        if (text)
            next(*text);
        else
            emit failed(text.error());
    });
}

void ServerStore::report(const Status &outcome)
{
    if (!outcome)
        emit failed(outcome.error());
}

void ServerStore::reload()
{
    // A broken file shows in the config's status.
    m_host.send(Reload{}, this, [this](const Status &) { emit reloaded(); });
}

CallCounts::CallCounts(Host &host)
    : m_host(host)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &CallCounts::countIfDue);
    connect(&host, &Host::agentsChanged, this, &CallCounts::countIfDue);
    connect(&host, &Host::linkChanged, this, [this] { m_countedRevision.reset(); });
    countIfDue();
}

void CallCounts::countIfDue()
{
    using namespace std::chrono_literals;
    const quint64 revision = m_host.agents().historyRevision;
    if (m_pause.isActive() || std::exchange(m_countedRevision, revision) == revision)
        return;
    m_pause.start(1min);
    m_host.send(CountCalls{}, this, [this](const Result<QList<ToolUse>> &uses) {
        m_pause.start(2s);
        if (!uses)
            return; // The Activity page says why.
        m_calls.clear();
        for (const ToolUse &use : *uses)
            m_calls.insert({use.server, use.tool}, use.calls);
        emit changed();
    });
}

} // namespace patchbay
