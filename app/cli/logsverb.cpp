#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/base/logging.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {
namespace {

/// Prints a server's lines as they come, one read at a time.
class Follower : public QObject
{
public:
    /// `stored` has been printed already. A running engine still has some of those lines in memory.
    Follower(Invocation &run, QString server, const QString &stored)
        : QObject(&run)
        , m_run(run)
        , m_server(std::move(server))
        , m_lastStored(stored.trimmed().split(u'\n'))
    {
        const QString lastStamp = m_lastStored.last().section(u' ', 0, 0);
        m_storedUntil = QDateTime::fromString(lastStamp, Qt::ISODateWithMs).toMSecsSinceEpoch();
        m_lastStored.removeIf([&](const QString &line) { return !line.startsWith(lastStamp); });

        connect(&run.host(), &Host::linkChanged, this, &Follower::start);
        connect(&run.host(), &Host::logGrew, this, [this](const QString &name) {
            if (name == m_server)
                read();
        });
        start();
    }

private:
    void start()
    {
        m_last = {};
        m_run.host().send(AwaitServers{{m_server}}, this, failureLogger(lcHost(), "start the server"));
        read();
    }

    bool wasStored(const LogLine &line) const
    {
        return line.time < m_storedUntil
               || (line.time == m_storedUntil && (line.count > 1 || m_lastStored.contains(line.toText())));
    }

    void read()
    {
        m_outdated = std::exchange(m_reading, true);
        if (m_outdated)
            return;
        m_run.host().send(ReadLog{m_server, m_last.number}, this, [this](const Result<QList<LogLine>> &lines) {
            if (lines || lines.error().kind == ErrorKind::OutcomeUnknown) // The next engine takes over.
                print(lines ? *lines : QList<LogLine>());
            else
                m_run.fail(lines.error());
        });
    }

    void print(const QList<LogLine> &lines)
    {
        QStringList texts;
        for (const LogLine &line : lines) {
            LogLine fresh = line;
            fresh.count -= line.number == m_last.number ? m_last.count : 0;
            if (fresh.count > 0 && !wasStored(line))
                texts.append(fresh.toText());
            m_last = line;
        }
        m_reading = false;
        if (!texts.isEmpty() && !console::print(texts.join(u'\n')))
            m_run.finish();
        else if (m_outdated)
            read();
    }

    Invocation &m_run;
    QString m_server;
    QStringList m_lastStored; ///< The stored lines of the last millisecond.
    qint64 m_storedUntil = 0;
    LogLine m_last;
    bool m_reading = false;
    bool m_outdated = false;
};

void printStored(Invocation &run, const QString &text)
{
    if (run.wantsJson()) {
        Json lines = Json::array();
        for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
            lines.push_back(line);
        console::printJson(Json{{"lines", std::move(lines)}});
    } else if (!text.isEmpty()) {
        console::print(text.trimmed());
    } else {
        console::note(Invocation::tr("%1 has no log yet.").arg(run.operands().first()));
    }
    run.finish();
}

} // namespace

void logs(Invocation &run)
{
    const QString server = run.operands().first();
    const bool follows = run.options().isSet("follow");
    if (follows && run.wantsJson()) {
        run.fail({ErrorKind::BadInput,
                  Message::tr("--follow never ends, so it cannot give one JSON document. Leave out --json.")});
        return;
    }
    run.then(ReadStoredLog{server}, [&run, server, follows](const QString &stored) {
        if (follows) {
            if (!stored.isEmpty())
                console::print(stored.trimmed());
            run.treatInterruptAsDone();
            new Follower(run, server, stored);
        } else if (!stored.isEmpty()) {
            printStored(run, stored);
        } else { // It has never run here, so there is something to show only after it has.
            run.then(AwaitServers{{server}}, [&run, server](Done) {
                run.then(ReadStoredLog{server}, [&run](const QString &text) { printStored(run, text); });
            });
        }
    });
}

} // namespace patchbay::verbs
