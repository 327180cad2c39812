#pragma once

#include "models/common/fetchingmodel.h"

#include <QSortFilterProxyModel>

namespace patchbay {

/// One server's traffic, oldest first. It follows the engine only while it is active, a few times a second at most.
class TrafficModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { TimeColumn, TitleColumn, KindColumn, DurationColumn, OutcomeColumn, ColumnCount };
    enum Role { OutcomeRole = Qt::UserRole };

    TrafficModel(Host &host, QObject *parent);

    void showServer(const QString &name);

    const TrafficEntry &entryAt(int row) const { return m_entries.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_entries.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void fetch() override;
    void merge(const TrafficPage &page);

    QString m_server;
    QList<TrafficEntry> m_entries; ///< In the order of their numbers.
    std::optional<quint64> m_revision;
};

/// Narrows the traffic to a kind, and to the entries that hold a text anywhere.
class TrafficFilterModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    enum class Show { All, Mcp, Http, SignIn, Failures };

    TrafficFilterModel(TrafficModel &traffic, QObject *parent);

    void setQuery(Show show, const QString &search);
    const TrafficEntry &entryAt(int row) const { return m_traffic.entryAt(mapToSource(index(row, 0)).row()); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    TrafficModel &m_traffic;
    Show m_show = Show::All;
    QString m_search;
};

/// A JSON document. A message that is whole is nested in it, and anything else is a string.
QByteArray exportedTraffic(const QString &server, const QList<TrafficEntry> &entries);

} // namespace patchbay
