#pragma once

#include "tests/support/hostdriver.h"
#include "tests/support/manualclock.h"

namespace patchbay::test {

/// A real engine with real servers, for which time passes only when a test says so.
class TimedEngine
{
public:
    void start() { driver.emplace(box, clock); }
    /// Returns once the Host shows what the engine did meanwhile.
    void pass(Duration time);
    /// Every server's state, in the file's order.
    QString states() const;
    /// Zero if no retry is pending.
    Duration untilRetry(const QString &server) const;

    /// The option with which a fixture answers nothing from hold() to release().
    QString holdOption(const QString &name) const { return "--hold=" + box.path(name + ".held"); }
    void hold(const QString &name) const { box.write(name + ".held", ""); }
    void release(const QString &name) const { box.remove(name + ".held"); }

    Sandbox box;
    ManualClock clock;
    std::optional<HostDriver> driver;
};

} // namespace patchbay::test
