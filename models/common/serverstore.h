#pragma once

#include "core/api/host.h"
#include "models/common/bulkedit.h"

#include <QTimer>

#include <deque>

namespace patchbay {

/// How often each tool was called through Patchbay, in the last 30 days.
class CallCounts : public QObject
{
    Q_OBJECT

public:
    explicit CallCounts(Host &host);

    qint64 of(const QString &server, const QString &tool) const { return m_calls.value({server, tool}); }

signals:
    void changed();

private:
    void countIfDue();

    Host &m_host;
    QTimer m_pause; ///< Runs while a count is under way, and a while longer.
    std::optional<quint64> m_countedRevision;
    QHash<std::pair<QString, QString>, qint64> m_calls;
};

/// A server as the window shows it.
struct ServerView
{
    ServerStatus status{};
    QList<Verdict> verdicts{}; ///< One for each of its tools.
    ExposureTotals totals{};
    KnownTools known{};
};
struct StoreSummary
{
    qsizetype connected = 0;
    qsizetype needingAttention = 0;
    ExposureTotals totals{}; ///< Of the servers that are switched on.
};

struct PastRun
{
    CallTool command;
    QDateTime time;
};

/// The Host's servers, with the edits that are still on their way already applied: a switch or a checkbox moves at
/// once, and moves back if the edit is refused. Any command that goes out through here and fails is reported by
/// failed().
class ServerStore : public QObject
{
    Q_OBJECT

public:
    explicit ServerStore(Host &host, QObject *parent = nullptr);

    Host &host() const { return m_host; }
    const QStringList &names() const { return m_names; }
    /// Null if there is no such server. Valid until the next signal.
    const ServerView *find(const QString &name) const;
    StoreSummary summary() const;
    /// Without Hermes on the machine, the views leave out the problems that concern only Hermes.
    void setHasHermes(bool found);
    bool hasHermes() const { return m_hasHermes; }
    const CallCounts &callCounts() const { return m_callCounts; }

    /// The tools that the user has run, newest first.
    const QList<PastRun> &recentRuns() const { return m_recentRuns; }
    void rememberRun(const PastRun &run);

    void setEnabled(const QString &name, bool enabled);
    void changeFilter(const QString &name, const FilterChange &change) { changeFilterAtOnce(name, {change}); }
    /// As one edit, which one Undo takes back. Emits patternConflict() instead, if the user has to choose what
    /// happens to a pattern.
    void changeFilterAtOnce(const QString &name, const QList<FilterChange> &changes);
    /// With the shortest rules, as one edit. The window's BulkEditor plans it, and previews it if it is large.
    void editTools(const BulkEdit &edit) { emit bulkEditRequested(edit); }
    /// The same for a page other than those of the tools. `tools` are names, by server.
    void disableTools(const QMap<QString, QStringList> &tools)
    {
        editTools({.action = BulkAction::Disable, .operands = tools, .showsResult = false});
    }
    void applyPlan(const BulkPlan &plan);
    /// For a command whose outcome needs no more than edited() or failed().
    template<typename C>
    void send(C command)
    {
        m_host.send(std::move(command), this, [this](const Result<typename C::Reply> &reply) { report(reply); });
    }
    /// For an edit that was sent to the Host directly.
    void report(const Result<EditReceipt> &receipt);
    /// The edit of that id in the history, or else the next one.
    void undo(std::optional<qint64> pastEdit = std::nullopt);
    void reload();
    void restrictPermissions(QObject *context, std::function<void()> next);
    void exportEntry(const ExportEntry &command, QObject *context, std::function<void(const QString &)> next);

signals:
    void linkChanged();
    void hasHermesChanged();
    void namesChanged();
    void serverChanged(const QString &name);
    /// Each second while a retry is counting down, each minute while tools are ageing, and otherwise never.
    void timePassed();
    void patternConflict(const QString &name, const QList<patchbay::FilterChange> &changes,
                         const QStringList &patterns);
    void bulkEditRequested(const patchbay::BulkEdit &edit);
    /// After edited(), or alone if the plan had nothing to change.
    void planApplied(const patchbay::BulkPlan &plan);
    void edited(const patchbay::EditReceipt &receipt);
    void reloaded();
    void undone(const patchbay::EditReceipt &receipt);
    void failed(const patchbay::Error &error);

private:
    struct PendingEdit
    {
        std::optional<bool> enabled{};
        QList<FilterChange> changes{};
    };

    template<typename C>
    void sendPending(C command, const PendingEdit &edit);
    void dropPending(const QString &name);
    void report(const Status &outcome);
    void updateTicker();
    void onConfigChanged();
    bool rebuild(const QString &name);
    void refresh(const QString &name);

    Host &m_host;
    QTimer m_ticker;
    CallCounts m_callCounts;
    QList<PastRun> m_recentRuns;
    bool m_hasHermes = true;
    QStringList m_names;
    QHash<QString, ServerView> m_views;
    QHash<QString, std::deque<PendingEdit>> m_pending;
};

} // namespace patchbay
