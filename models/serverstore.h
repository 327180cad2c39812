#pragma once

#include "core/api/host.h"

#include <QTimer>
#include <deque>

namespace patchbay {

/// A server as the window shows it.
struct ServerView
{
    ServerStatus status{};
    QList<Verdict> verdicts{}; ///< One for each of its tools.
    ExposureTotals totals{};
};

struct StoreSummary
{
    qsizetype connected = 0;
    qsizetype needingAttention = 0;
    qsizetype toolsets = 0;
    ExposureTotals totals{}; ///< Of the servers that are switched on.
};

/// The Host's servers, with the edits that are still on their way already applied: a switch or a checkbox moves at
/// once, and moves back if the edit is refused. Every model reads from here, and every click goes out through here.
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
    /// Through Patchbay, in the last 30 days.
    qint64 callsOf(const QString &server, const QString &tool) const { return m_calls.value({server, tool}); }

    void setEnabled(const QString &name, bool enabled);
    /// Emits patternInTheWay() instead, if the person has to choose what happens to a pattern.
    void changeFilter(const QString &name, const FilterChange &change);
    void remove(const QString &name);
    void undo();
    void restart(const QString &name);
    void reload();
    void changeSettings(const ChangeSettings &change);
    void replaceEngine();
    void reconnect();
    void accept(const AcceptTools &command);

signals:
    void namesChanged();
    void serverChanged(const QString &name);
    /// Each second while a retry is counting down, each minute while tools are ageing, and otherwise never.
    void timePassed();
    void callsCounted();
    void patternInTheWay(const QString &name, const patchbay::FilterChange &change, const QStringList &patterns);
    void edited(const patchbay::EditReceipt &receipt);
    void undone(const patchbay::EditReceipt &receipt);
    void failed(const patchbay::Error &error);

private:
    using PendingEdit = std::variant<bool, FilterChange>;

    template<typename C>
    void sendPending(C command, const PendingEdit &edit);
    void report(const Result<EditReceipt> &receipt);
    void reportFailure(const Status &outcome);
    void setPace();
    void countCallsIfDue();
    void onConfigChanged();
    bool rebuild(const QString &name);
    void refresh(const QString &name);

    Host &m_host;
    QTimer m_ticker;
    QTimer m_countPause; ///< Runs while a count is under way, and a while longer.
    std::optional<quint64> m_countedRevision;
    QHash<std::pair<QString, QString>, qint64> m_calls;
    QStringList m_names;
    QHash<QString, ServerView> m_views;
    QHash<QString, std::deque<PendingEdit>> m_pending;
};

} // namespace patchbay
