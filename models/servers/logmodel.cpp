#include "models/servers/logmodel.h"

#include "core/base/limits.h"
#include "models/common/format.h"

#include <QDateTime>

namespace patchbay {

LogModel::LogModel(Host &host, QObject *parent)
    : FetchingModel(host, Duration(100), parent)
{
    connect(&host, &Host::linkChanged, this, [this, &host] {
        if (!host.link().blockingError()) // Until then, what is shown is the last that is known.
            showServer(QString(m_server));
    });
    connect(&host, &Host::logGrew, this, [this](const QString &name) {
        if (name == m_server)
            markOutdated();
    });
}

void LogModel::showServer(const QString &name)
{
    beginResetModel();
    m_server = name;
    m_lines.clear();
    m_rows.clear();
    endResetModel();
    startOver();
}

void LogModel::setFilter(LogLevel lowest, const QString &search)
{
    beginResetModel();
    m_lowest = lowest;
    m_search = search;
    m_rows.clear();
    for (const LogLine &line : m_lines) {
        if (passes(line))
            m_rows.push_back(line.number);
    }
    endResetModel();
}

bool LogModel::passes(const LogLine &line) const
{
    return line.level >= m_lowest
           && (m_search.isEmpty() || line.text.toString().contains(m_search, Qt::CaseInsensitive));
}

void LogModel::fetch()
{
    if (m_server.isEmpty())
        return;
    request(ReadLog{m_server, m_lines.empty() ? 0 : m_lines.back().number}, [this](Result<QList<LogLine>> lines) {
        if (lines && !lines->isEmpty())
            append(std::move(*lines));
    });
}

void LogModel::append(QList<LogLine> lines)
{
    quint64 next = m_lines.empty() ? 0 : m_lines.back().number;
    lines.removeIf([&](const LogLine &line) {
        return line.number > quint64(std::numeric_limits<qint64>::max())
               || line.number < std::exchange(next, std::max(next, line.number + 1));
    });
    if (lines.isEmpty())
        return;
    if (!m_lines.empty() && lines.first().number == m_lines.back().number) {
        m_lines.back() = lines.takeFirst();
        if (!m_rows.empty() && m_rows.back() == m_lines.back().number)
            emit dataChanged(index(rowCount() - 1, 0), index(rowCount() - 1, ColumnCount - 1));
    }
    if (lines.isEmpty())
        return;
    evictBefore(lines.last().number + 1 - std::min<quint64>(lines.last().number, limits::logLines));

    std::vector<quint64> passing;
    for (LogLine &line : lines) {
        if (passes(line))
            passing.push_back(line.number);
        m_lines.push_back(std::move(line));
    }
    if (!passing.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(passing.size()) - 1);
        m_rows.insert(m_rows.end(), passing.begin(), passing.end());
        endInsertRows();
    }
    qsizetype characters = 0;
    const auto tooMuch = std::find_if(m_lines.crbegin(), m_lines.crend(), [&](const LogLine &line) {
        return (characters += line.text.text().size()) > limits::logCharacters;
    });
    if (tooMuch != m_lines.crend())
        evictBefore(tooMuch->number + 1);
}

void LogModel::evictBefore(quint64 number)
{
    const auto firstKept = std::ranges::lower_bound(m_rows, number);
    if (firstKept != m_rows.begin()) {
        beginRemoveRows({}, 0, int(firstKept - m_rows.begin()) - 1);
        m_rows.erase(m_rows.begin(), firstKept);
        endRemoveRows();
    }
    m_lines.erase(m_lines.begin(), std::ranges::lower_bound(m_lines, number, {}, &LogLine::number));
}

const LogLine &LogModel::lineAt(int row) const
{
    return *std::ranges::lower_bound(m_lines, m_rows.at(row), {}, &LogLine::number);
}

QVariant LogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LogLine &line = lineAt(index.row());
    if (role == LevelRole)
        return QVariant::fromValue(line.level);
    if (role == Qt::ToolTipRole && index.column() == TextColumn)
        return Format::plainToolTip(line.text.toString());
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    switch (index.column()) {
    case TimeColumn:
        return QDateTime::fromMSecsSinceEpoch(line.time).toString("HH:mm:ss.zzz");
    case LevelColumn:
        return Format::level(line.level);
    case SourceColumn:
        return sourceName(line.source);
    default:
        return line.count > 1 ? tr("(%L1×) %2").arg(line.count).arg(line.text.toString()) : line.text.toString();
    }
}

} // namespace patchbay
