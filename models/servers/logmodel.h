#pragma once

#include "models/common/fetchingmodel.h"

#include <deque>

namespace patchbay {

/// The lines of one server's log that pass a level and a search. It fetches them a few times a second, and only while
/// it is active, so a flood costs the window no more than a full log does.
class LogModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { TimeColumn, LevelColumn, SourceColumn, TextColumn, ColumnCount };
    enum Role { LevelRole = Qt::UserRole };

    explicit LogModel(Host &host, QObject *parent = nullptr);

    void showServer(const QString &name);
    void setFilter(LogLevel lowest, const QString &search);

    /// How many lines have fallen out of memory.
    quint64 droppedCount() const { return m_lines.empty() ? 0 : m_lines.front().number - 1; }
    bool hasLines() const { return !m_lines.empty(); }
    const LogLine &lineAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void fetch() override;
    void append(QList<LogLine> lines);
    void evictBefore(quint64 number);
    bool passes(const LogLine &line) const;

    QString m_server;
    LogLevel m_lowest = LogLevel::Debug;
    QString m_search;
    std::deque<LogLine> m_lines; ///< In the order of their numbers, whatever order an engine sent them in.
    std::deque<quint64> m_rows;  ///< The numbers of those that pass.
};

} // namespace patchbay
