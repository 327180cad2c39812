#pragma once

#include "tests/support/fakeserver.h"
#include "tests/support/hostdriver.h"
#include "tests/support/manualclock.h"

namespace patchbay::test {

/// A real engine for which time passes only when a test says so.
class TimedEngine
{
public:
    TimedEngine() = default;
    ~TimedEngine();
    Q_DISABLE_COPY_MOVE(TimedEngine)

    /// With real servers, and the engine on its own thread.
    void start() { driver.emplace(box, clock); }
    /// With an entry for each name, each of which has `keys` and leads to `fakes[name]`. The engine is on this thread.
    void startFakes(const QStringList &names, const QString &keys = {}, const QByteArray &topLevel = {});
    /// Returns once the Host shows what the engine did meanwhile.
    void pass(Duration time);
    /// Every server's state, in the file's order.
    QString states() const;
    /// Zero if no retry is pending.
    Duration untilRetry(const QString &server) const;

    /// The option with which a real fixture answers nothing from hold() to release().
    QString holdOption(const QString &name) const { return "--hold=" + box.path(name + ".held"); }
    void hold(const QString &name) const { box.write(name + ".held", ""); }
    void release(const QString &name) const { box.remove(name + ".held"); }

    TestHome box;
    ManualClock clock;
    std::map<QString, FakeServer> fakes;
    std::optional<HostDriver> driver;
};

} // namespace patchbay::test
