#pragma once

#include "core/host/local/localconnection.h"
#include "core/host/ssh/sshconnection.h"
#include "tests/support/cli.h"
#include "tests/support/sshd.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

namespace patchbay::test {

/// A real engine on a test's home, with calls that wait for their reply. With PATCHBAY_TEST_HOST=remote, the engine
/// is a `patchbay-cli daemon`, and with `ssh` it is behind a real sshd, so that one suite covers every Host.
class HostDriver
{
public:
    enum class Kind { AsEnvironmentSays, AsTheWindowDoes };

    /// An engine that agents can attach to, which PATCHBAY_TEST_HOST may still put elsewhere.
    static Kind sharedKind()
    {
        return qEnvironmentVariableIsSet("PATCHBAY_TEST_HOST") ? Kind::AsEnvironmentSays : Kind::AsTheWindowDoes;
    }

    explicit HostDriver(const TestHome &box, Kind kind = Kind::AsEnvironmentSays);
    /// With the engine in this process, and on this clock.
    HostDriver(const TestHome &box, Clock &clock);
    explicit HostDriver(const SshOptions &options);
    explicit HostDriver(std::unique_ptr<Host> given);

    template<typename C>
    Result<typename C::Reply> ask(C command)
    {
        std::optional<Result<typename C::Reply>> reply;
        QObject context;
        host.send(std::move(command), &context, [&](Result<typename C::Reply> answer) { reply = std::move(answer); });
        if (!QTest::qWaitFor([&] { return reply.has_value(); }, 4 * waitLimit))
            qFatal("A command was never answered");
        return std::move(*reply);
    }

    /// As it is now. A server that is not known has no name.
    ServerStatus status(const QString &server) const;
    QString state(const QString &server) const { return stateName(status(server).state); }
    /// Once it has settled: its state, then after a colon the cause of a failure.
    QString outcome(const QString &server);
    /// Once it has settled: why it is not connected, if there is a cause.
    Status connection(const QString &server);
    /// Once it has settled.
    QStringList exposedTools(const QString &server);
    QString log(const QString &server);
    /// The text of the result, or else the error's sentence.
    QString call(const QString &server, const QString &tool, const QByteArray &arguments = "{}");
    /// What a fixture says of its own process.
    Json process(const QString &server);
    qint64 pid(const QString &server);

private:
    std::unique_ptr<Host> makeHost(const TestHome &box, Kind kind);

    std::unique_ptr<Daemon> m_daemon;
    std::unique_ptr<TestHome> m_sshClient;
    std::unique_ptr<Sshd> m_sshd;
    std::unique_ptr<Host> m_host;

public:
    Host &host;
};

} // namespace patchbay::test
