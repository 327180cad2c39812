#pragma once

#include "core/api/host.h"

#include <QCommandLineParser>

namespace patchbay {

enum class ExitCode { Done = 0, Failed = 1, WrongUsage = 2, SignInNeeded = 3 };

ExitCode exitCodeFor(const Error &error);

/// One run of a verb: its arguments, its Host, and the way to end it.
class Invocation : public QObject
{
    Q_OBJECT

public:
    Invocation(const QCommandLineParser &parser, Host &host);

    Host &host() const { return m_host; }
    const QCommandLineParser &options() const { return m_parser; }
    /// What follows the verb.
    QStringList operands() const { return m_parser.positionalArguments().sliced(1); }
    bool wantsJson() const { return m_parser.isSet("json"); }

    /// Sends the command and goes on with its reply. An error ends the run.
    template<typename C, typename Next>
    Request *then(C command, Next next)
    {
        return m_host.send(std::move(command), this, [this, next](const Result<typename C::Reply> &reply) {
            if (reply)
                next(*reply);
            else
                fail(reply.error());
        });
    }

    void finish(ExitCode code = ExitCode::Done);
    void fail(const Error &error);

    /// For a verb that runs until it is told to stop.
    void treatInterruptAsDone() { m_onInterrupt = ExitCode::Done; }
    void interrupt();

private:
    const QCommandLineParser &m_parser;
    Host &m_host;
    ExitCode m_onInterrupt = ExitCode::Failed;
};

} // namespace patchbay
