#pragma once

#include "core/api/host.h"

#include <QAbstractTableModel>
#include <QPointer>
#include <QTimer>

namespace patchbay {

/// A table that asks the Host for its rows: only while it is active, one request at a time, with a pause after each.
class FetchingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    void setActive(bool active);

signals:
    /// After each answer, even if no row changed.
    void fetched();

protected:
    FetchingModel(Host &host, Duration pause, QObject *parent);

    Host &host() const { return m_host; }
    void markOutdated();
    /// Drops the request that is under way, and skips the pause.
    void startOver();

    /// Calls request(), unless there is nothing to ask for.
    virtual void fetch() = 0;

    template<typename C>
    void request(C command, Callback<typename C::Reply> done)
    {
        m_request =
            m_host.send(std::move(command), this, [this, done = std::move(done)](Result<typename C::Reply> reply) {
                m_pause.start();
                done(std::move(reply));
                emit fetched();
            });
    }

    /// For rows with an `id`. Usually a few have come at the top and a few have gone at the end, which keeps the
    /// selection.
    template<typename Row>
    void mergeNewestFirst(QList<Row> &rows, const QList<Row> &latest)
    {
        const auto firstKept = rows.isEmpty() ? latest.end() : std::ranges::find(latest, rows.first().id, &Row::id);
        const int fresh = int(firstKept - latest.begin());
        const QList<Row> kept = latest.mid(fresh);
        if (!std::ranges::equal(kept, rows.mid(0, kept.size()), {}, &Row::id, &Row::id)) {
            beginResetModel();
            rows = latest;
            endResetModel();
            return;
        }
        if (kept.size() < rows.size()) {
            beginRemoveRows({}, int(kept.size()), rowCount() - 1);
            rows.resize(kept.size());
            endRemoveRows();
        }
        rows = kept;
        if (!kept.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        if (fresh > 0) {
            beginInsertRows({}, 0, fresh - 1);
            rows = latest;
            endInsertRows();
        }
    }

private:
    void fetchIfDue();

    Host &m_host;
    bool m_active = false;
    bool m_outdated = false;
    QPointer<Request> m_request;
    QTimer m_pause;
};

} // namespace patchbay
