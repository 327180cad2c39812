#pragma once

#include "core/api/host.h"
#include "core/base/json.h"
#include "core/config/store/home.h"

#include <QCommandLineParser>

namespace patchbay {

enum class ExitCode { Done = 0, Failed = 1, WrongUsage = 2, SignInNeeded = 3 };

ExitCode exitCodeFor(const Error &error);

/// One run of a verb: its arguments, its Host, and the way to end it.
class Invocation : public QObject
{
    Q_OBJECT

public:
    /// `host` is null for a verb that uses none.
    Invocation(const QCommandLineParser &parser, Home home, Host *host, Instant started);

    Host &host() const { return *m_host; }
    /// On this machine, whatever --host says.
    const Home &home() const { return m_home; }
    Instant started() const { return m_started; }
    bool isRemote() const { return m_parser.isSet("host"); }
    const QCommandLineParser &options() const { return m_parser; }
    /// What follows the verb.
    QStringList operands() const { return m_parser.positionalArguments().sliced(1); }
    bool wantsJson() const { return m_parser.isSet("json"); }

    /// Sends the command and goes on with its reply. An error ends the run.
    template<typename C, typename Next>
    Request *then(C command, Next next)
    {
        return m_host->send(std::move(command), this, [this, next](const Result<typename C::Reply> &reply) {
            if (reply)
                next(*reply);
            else
                fail(reply.error());
        });
    }

    void finish(ExitCode code = ExitCode::Done);
    /// Prints the JSON under --json, and otherwise the text.
    void finishWith(const Json &json, const QString &text, ExitCode code = ExitCode::Done);
    /// Says what an edit has done.
    void print(const EditReceipt &receipt) const;
    void fail(const Error &error);
    void printSignInHint(const QString &server) const;

    /// For a verb that runs until it is told to stop.
    void treatInterruptAsDone();
    void setInterruptHandler(std::function<void()> handler) { m_onInterrupt = std::move(handler); }
    void interrupt();

private:
    const QCommandLineParser &m_parser;
    Home m_home;
    Host *m_host;
    Instant m_started;
    std::function<void()> m_onInterrupt;
};

} // namespace patchbay
