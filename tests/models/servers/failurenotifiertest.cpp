#include "models/servers/failurenotifier.h"

#include "tests/support/manualclock.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

/// A Host whose servers are in whatever state the test says, with a watch on it.
class Watched final : public Host
{
public:
    Watched()
        : Host(nullptr)
    {
        apply({++m_sequence, true, ConfigStatus{.serverNames = {"a", "b"}}, {{.name = "a"}, {.name = "b"}}});
        connect(&m_watch, &FailureNotifier::alerted, this,
                [this](const QString &title, const QString &text) { alerts.append(title + ": " + text); });
    }

    /// Then lets that much time pass.
    void set(const QString &name, ServerState state, Duration time)
    {
        ServerStatus status{
            .name = name, .enabled = state != ServerState::Off, .state = state, .signIn = {.possible = true}};
        if (state == ServerState::Failed || state == ServerState::NeedsSignIn)
            status.error = Error{ErrorKind::Exited, Message::verbatim("the cause")};
        apply({++m_sequence, false, std::nullopt, {status}});
        m_clock.advance(time);
        QCoreApplication::processEvents();
    }

    QStringList alerts;

private:
    void submit(CommandId, Command) override {}
    void cancel(CommandId) override {}
    void relay(CommandId, const SessionFrame &) override {}

    quint64 m_sequence = 0;
    ManualClock m_clock;
    ServerStore m_store{*this};
    FailureNotifier m_watch{m_store, m_clock};
};

} // namespace

class FailureNotifierTest : public QObject
{
    Q_OBJECT

private slots:
    void alertsOnceThroughRetriesAndACrashLoop()
    {
        Watched host;
        for (int round = 0; round < 20; ++round) {
            host.set("a", ServerState::Failed, 30s);
            host.set("a", ServerState::Starting, 90s);
            host.set("a", ServerState::Connected, 10s);
        }
        QCOMPARE(host.alerts, QStringList{"a failed: the cause"});
    }

    void alertsAgainAfterItHasWorkedForAMinute()
    {
        Watched host;
        host.set("a", ServerState::Failed, 5s);
        host.set("a", ServerState::Connected, 1min);
        host.set("a", ServerState::NeedsSignIn, 5s);
        QCOMPARE(host.alerts, (QStringList{"a failed: the cause", "a needs you to sign in: the cause"}));
    }

    void gathersServersThatFailTogether()
    {
        Watched host;
        host.set("a", ServerState::Failed, 2s);
        host.set("b", ServerState::Failed, 1h);
        QCOMPARE(host.alerts.size(), 1);
        VERIFY_HAS(host.alerts.first(), "need attention: a, b");
    }

    void saysNothingOfABriefGapOrOfWhatIsSwitchedOff()
    {
        Watched host;
        host.set("a", ServerState::Failed, 1s);
        host.set("b", ServerState::Failed, 1s);
        host.set("a", ServerState::Connected, 1s);
        host.set("b", ServerState::Off, 1h);
        QCOMPARE(host.alerts, QStringList());
    }
};

PATCHBAY_TEST(FailureNotifierTest)

#include "failurenotifiertest.moc"
