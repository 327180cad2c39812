#include "core/engine/records/calldatabase.h"

#include "core/base/limits.h"
#include "core/base/messagejson.h"
#include "core/base/text.h"
#include "core/engine/records/calltotals.h"
#include "core/storage/versionedfile.h"

#include <QFileInfo>
#include <QMutex>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <algorithm>
#include <map>

namespace patchbay {

namespace {

constexpr int historyFormat = 1;
const QString failedCalls = "outcome IN ('tool-error', 'refused', 'failed')";

/// A cause is stored as JSON, so that it can be worded in any language. Text that is no JSON is a sentence.
Message causeIn(const QString &stored)
{
    const Result<Json> json = parseJson(stored.toUtf8());
    return json ? messageFromJson(*json) : Message::verbatim(stored);
}

qint64 oldestKept(const QDateTime &now)
{
    return now.addDays(-30).toMSecsSinceEpoch();
}

QDateTime storedTime(const QVariant &milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds.toLongLong()).toUTC();
}

/// A part of a WHERE clause, with the values of its placeholders.
struct SqlCondition
{
    QString sql;
    QVariantList values;
};

SqlCondition conditionFor(const QueryActivity &query)
{
    SqlCondition condition;
    const auto add = [&](const QString &sql, const QVariantList &values) {
        condition.sql += " AND " + sql;
        condition.values += values;
    };
    if (!query.scope.search.isEmpty())
        add("instr(lower(ifnull(agent, '') || ' ' || ifnull(server, '') || ' ' || ifnull(tool, '')), lower(?)) > 0",
            {query.scope.search});
    if (!query.scope.agent.isEmpty())
        add("agent = ?", {query.scope.agent});
    if (!query.server.isEmpty())
        add("server = ? AND ifnull(tool, '') = ifnull(?, '')", {query.server, query.tool});
    if (query.scope.onlyFailures)
        add(failedCalls, {});
    return condition;
}

/// The two must agree, since new rows are merged with those that were read before.
QString sqlOrder(CallOrder order)
{
    const QStringList clauses{"time DESC, id DESC", "time, id", "milliseconds DESC, id DESC", "milliseconds, id"};
    return clauses.at(int(order));
}

std::pair<qint64, qint64> callRank(CallOrder order, const CallRecord &call)
{
    const bool isByTime = order == CallOrder::Newest || order == CallOrder::Oldest;
    const qint64 sign = order == CallOrder::Newest || order == CallOrder::Slowest ? -1 : 1;
    return {sign * (isByTime ? call.time.toMSecsSinceEpoch() : call.duration.count()), sign * call.id};
}

} // namespace

/// After its first failure it does nothing, and keeps the cause.
class CallDatabase::Connection
{
public:
    enum class Opening { IfPresent, Creating };

    Connection(const QString &path, Opening opening)
        : m_path(path)
        , m_isAbsent(opening == Opening::IfPresent && !QFileInfo::exists(path))
    {
        if (m_isAbsent)
            return;
        // SQLite would make it readable by all. Its journal takes the file's mode.
        m_status = makePrivateFolder(QFileInfo(path).path());
        QFile file(path);
        openPrivately(file, QIODevice::WriteOnly | QIODevice::NewOnly);
        file.close();
        m_database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        m_database.setDatabaseName(path);
        m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=5000");
        if (m_status && !m_database.open())
            recordFailure(m_database.lastError());
        prepareTables();
    }

    ~Connection()
    {
        m_query.reset();
        m_database = {};
        QSqlDatabase::removeDatabase(m_name);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    QList<QVariantList> run(const QString &sql, const QVariantList &values = {}, int columns = 0)
    {
        if (m_isAbsent || !m_status)
            return {};
        if (!m_query || m_query->lastQuery() != sql) {
            m_query.emplace(m_database).setForwardOnly(true);
            if (!m_query->prepare(sql))
                recordFailure(m_query->lastError());
        }
        QSqlQuery &query = *m_query;
        for (int position = 0; position < values.size(); ++position)
            query.bindValue(position, values[position]);
        if (m_status && !query.exec())
            recordFailure(query.lastError());
        QList<QVariantList> rows;
        while (m_status && query.next()) {
            QVariantList &row = rows.emplaceBack();
            for (int column = 0; column < columns; ++column)
                row.append(query.value(column));
        }
        return rows;
    }

    /// The first column of the first row.
    QVariant value(const QString &sql, const QVariantList &values = {})
    {
        return run(sql, values, 1).value(0).value(0);
    }

    template<typename T>
    Result<T> outcome(T answer) const
    {
        return m_status ? Result<T>(std::move(answer)) : m_status.error();
    }

    void recordFailure(const QSqlError &error)
    {
        if (constexpr int sqliteBusy = 5; (error.nativeErrorCode().toInt() & 0xff) == sqliteBusy) {
            m_status =
                Error{ErrorKind::Timeout,
                      Message::tr("Another program holds the call history %1. New calls are stored once it lets go.")
                          .arg(m_path)};
            return;
        }
        const Message cause = Message::tr(
            "The call history %1 cannot be used: %2. If it is damaged, move it away, and a new one is begun.");
        m_status = Error{ErrorKind::File,
                         cause.arg(m_path).arg(error.databaseText().isEmpty() ? error.text() : error.databaseText())};
    }

private:
    void prepareTables()
    {
        const int format = value("PRAGMA user_version").toInt();
        if (format > historyFormat)
            m_status = newerFormatError(m_path);
        run("PRAGMA secure_delete = ON");
        if (format != 0)
            return;
        run("CREATE TABLE IF NOT EXISTS calls (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, agent TEXT, server TEXT, tool TEXT, "
            "milliseconds INTEGER, outcome TEXT, cause TEXT, arguments TEXT, result TEXT)");
        run("CREATE INDEX IF NOT EXISTS calls_by_time ON calls (time)");
        run(QString("PRAGMA user_version = %1").arg(historyFormat));
    }

    QString m_path;
    bool m_isAbsent;
    QString m_name = randomToken();
    QSqlDatabase m_database;
    std::optional<QSqlQuery> m_query; ///< The last, so that a batch prepares its statement once.
    Status m_status = Done{};
};

/// An answer, and how far into the table it reaches. A window asks again after every call, and only what was added
/// since needs reading.
template<typename Answer>
struct CallDatabase::Tally
{
    /// The FROM and WHERE clauses of the rows that `answer` lacks. It starts over for another question, for another
    /// file, and now and then, since calls grow too old.
    QString missingRows(Connection &connection, const QVariantList &newQuestion, const QDateTime &now)
    {
        connection.run("BEGIN");
        const bool holds = question == newQuestion && !lastRow.isEmpty()
                           && std::chrono::abs(Duration(begun.msecsTo(now))) < std::chrono::minutes(10)
                           && connection.value("SELECT time FROM calls WHERE id = ?", {lastRow[0]}) == lastRow[1];
        const qint64 lastId = lastRow.value(0).toLongLong();
        lastRow = connection.run("SELECT id, time FROM calls ORDER BY id DESC LIMIT 1", {}, 2).value(0);
        if (holds)
            return QString(" FROM calls NOT INDEXED WHERE id > %1").arg(lastId);
        question = newQuestion;
        begun = now;
        answer = {};
        return " FROM calls WHERE 1";
    }

    Status finish(const Connection &connection)
    {
        Status outcome = connection.outcome(Done{});
        if (!outcome)
            lastRow.clear();
        return outcome;
    }

    QMutex mutex;
    QVariantList question;
    QDateTime begun;
    QVariantList lastRow;
    Answer answer;
};

/// What a Tally keeps for a QueryActivity. Each function adds the rows that `rows` selects.
struct CallDatabase::Matches
{
    void addCalls(Connection &connection, const SqlCondition &rows, const QueryActivity &query)
    {
        const qsizetype limit = std::clamp<qsizetype>(query.limit, 0, limits::exportedCalls);
        const qsizetype known = calls.size();
        for (const QVariantList &row :
             connection.run("SELECT id, time, agent, server, tool, milliseconds, outcome, cause" + rows.sql
                                + " ORDER BY " + sqlOrder(query.order) + " LIMIT ?",
                            rows.values + QVariantList{limit}, 8)) {
            const qsizetype outcome = callOutcomeNames().indexOf(row[6].toString());
            calls.append({row[0].toLongLong(), storedTime(row[1]), row[2].toString(), row[3].toString(),
                          row[4].toString(), Duration(row[5].toLongLong()),
                          outcome < 0 ? CallOutcome::Failed : CallOutcome(outcome), causeIn(row[7].toString())});
        }
        std::ranges::inplace_merge(calls, calls.begin() + known, {}, std::bind_front(callRank, query.order));
        calls = calls.mid(0, limit);
    }

    void addPeriods(Connection &connection, const SqlCondition &rows, const ReadActivity &scope)
    {
        periods.resize(std::clamp(scope.periods, 1, 1000));
        const QVariantList scale{scope.from.toMSecsSinceEpoch(), std::max<qint64>(1, scope.period.count())};
        for (const QVariantList &row :
             connection.run("SELECT (time - ?) / ?, count(*), sum(" + failedCalls + ")" + rows.sql + " GROUP BY 1",
                            scale + rows.values, 3)) {
            CallTally &tally = periods[std::clamp<qsizetype>(row[0].toLongLong(), 0, periods.size() - 1)];
            tally.calls += row[1].toLongLong();
            tally.failures += row[2].toLongLong();
        }
    }

    void addTotals(Connection &connection, const SqlCondition &rows, CallGrouping grouping)
    {
        const QString names = grouping == CallGrouping::ByAgent ? "agent, NULL, NULL" : "NULL, server, tool";
        for (const QVariantList &row : connection.run("SELECT " + names + ", milliseconds, count(*), sum(" + failedCalls
                                                          + "), max(time)" + rows.sql + " GROUP BY 1, 2, 3, 4",
                                                      rows.values, 7))
            totals.add({row[0].toString(), row[1].toString(), row[2].toString()}, Duration(row[3].toLongLong()),
                       {row[4].toLongLong(), row[5].toLongLong()}, storedTime(row[6]));
    }

    QList<CallRecord> calls;
    QList<CallTally> periods;
    CallTotals totals;
};

struct CallDatabase::Uses
{
    std::map<std::pair<QString, QString>, qint64> calls;
    std::optional<qint64> firstTime;
};

CallDatabase::CallDatabase(const QString &ownFolder)
    : m_path(ownFolder + "/history.sqlite")
    , m_activity(std::make_shared<Tally<Matches>>())
    , m_uses(std::make_shared<Tally<Uses>>())
    , m_usesByOthers(std::make_shared<Tally<Uses>>())
{}

Status CallDatabase::check() const
{
    Connection connection(m_path, Connection::Opening::IfPresent);
    const QString verdict = connection.value("PRAGMA quick_check(1)").toString();
    if (!verdict.isEmpty() && verdict != "ok")
        connection.recordFailure(QSqlError({}, verdict.simplified()));
    return connection.outcome(Done{});
}

Status CallDatabase::append(const QList<Entry> &entries, const QDateTime &now) const
{
    Connection connection(m_path, Connection::Opening::Creating);
    connection.run("BEGIN IMMEDIATE");
    // The clock may be wrong, so a date counts as reached only once there were calls on two later days.
    qint64 reached = now.toMSecsSinceEpoch();
    for (int day = 0; day < 2; ++day)
        reached = connection
                      .value("SELECT max(time) FROM calls WHERE time <= ?",
                             {reached - Duration(std::chrono::days(1)).count()})
                      .toLongLong();
    connection.run("DELETE FROM calls WHERE time < ?", {oldestKept(QDateTime::fromMSecsSinceEpoch(reached))});
    const QString insert = "INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    const auto stored = [](const Message &cause) { return QString::fromUtf8(dumpJson(messageToJson(cause))); };
    const QString noCause = stored({});
    for (const auto &[call, payload] : entries) {
        connection.run(insert,
                       {call.time.toMSecsSinceEpoch(), call.agent, call.server, call.tool,
                        qint64(call.duration.count()), callOutcomeNames()[int(call.outcome)],
                        call.cause.isEmpty() ? noCause : stored(call.cause), payload.arguments, payload.result});
    }
    connection.run("COMMIT");
    return connection.outcome(Done{});
}

Status CallDatabase::forgetPayloads() const
{
    Connection connection(m_path, Connection::Opening::IfPresent);
    connection.run(
        "UPDATE calls SET arguments = NULL, result = NULL WHERE arguments IS NOT NULL OR result IS NOT NULL");
    return connection.outcome(Done{});
}

Result<Activity> CallDatabase::read(const QueryActivity &query, const QDateTime &now) const
{
    // An export is asked for once, and is too large to keep.
    const auto tally = query.limit > limits::listedCalls ? std::make_shared<Tally<Matches>>() : m_activity;
    const QMutexLocker lock(&tally->mutex);
    Connection connection(m_path, Connection::Opening::IfPresent);
    const qint64 from = query.scope.from.toMSecsSinceEpoch();
    const SqlCondition filter = conditionFor(query);
    const QVariantList question{from,
                                qint64(query.scope.period.count()),
                                query.scope.periods,
                                int(query.order),
                                int(query.grouping),
                                query.limit,
                                filter.sql};
    const SqlCondition rows{tally->missingRows(connection, question + filter.values, now) + " AND time >= ?"
                                + filter.sql,
                            QVariantList{std::max(from, oldestKept(now))} + filter.values};
    Matches &matches = tally->answer;
    matches.addCalls(connection, rows, query);
    matches.addPeriods(connection, rows, query.scope);
    if (query.grouping != CallGrouping::None)
        matches.addTotals(connection, rows, query.grouping);
    if (const Status finished = tally->finish(connection); !finished)
        return finished.error();
    return Activity{matches.calls, matches.periods, matches.totals.busiest(limits::listedCallTotals)};
}

Result<CallPayload> CallDatabase::payloadOf(qint64 id) const
{
    Connection connection(m_path, Connection::Opening::IfPresent);
    const QVariantList row = connection.run("SELECT arguments, result FROM calls WHERE id = ?", {id}, 2).value(0);
    return connection.outcome(CallPayload{row.value(0).toString(), row.value(1).toString()});
}

Result<QList<ToolUse>> CallDatabase::countCalls(const QDateTime &now) const
{
    const Result<ToolUsage> usage = readUsage(*m_uses, std::nullopt, now);
    return usage ? Result<QList<ToolUse>>(usage->uses) : usage.error();
}

Result<ToolUsage> CallDatabase::usageWithout(const QString &agent, const QDateTime &now) const
{
    return readUsage(*m_usesByOthers, agent, now);
}

Result<ToolUsage> CallDatabase::readUsage(Tally<Uses> &tally, const std::optional<QString> &ignoredAgent,
                                          const QDateTime &now) const
{
    const QMutexLocker lock(&tally.mutex);
    Connection connection(m_path, Connection::Opening::IfPresent);
    const QVariantList question{!ignoredAgent, ignoredAgent.value_or(QString())};
    const QString rows = tally.missingRows(connection, question, now)
                         + " AND (? OR agent IS NOT ?) AND time >= ? AND outcome != 'input-required'";
    Uses &uses = tally.answer;
    for (const QVariantList &row : connection.run("SELECT server, tool, count(*), min(time)" + rows + " GROUP BY 1, 2",
                                                  question + QVariantList{oldestKept(now)}, 4)) {
        uses.calls[{row[0].toString(), row[1].toString()}] += row[2].toLongLong();
        uses.firstTime = std::min(row[3].toLongLong(), uses.firstTime.value_or(now.toMSecsSinceEpoch()));
    }
    if (const Status finished = tally.finish(connection); !finished)
        return finished.error();

    ToolUsage usage;
    for (const auto &[tool, calls] : uses.calls)
        usage.uses.append({tool.first, tool.second, calls});
    if (uses.firstTime)
        usage.reach = Duration(now.toMSecsSinceEpoch() - std::max(*uses.firstTime, oldestKept(now)));
    return usage;
}

} // namespace patchbay
