#include "tests/support/timedengine.h"

namespace patchbay::test {

void TimedEngine::pass(Duration time)
{
    clock.advance(time);
    if (!driver->ask(AwaitConfig{}))
        qFatal("The config is broken");
}

QString TimedEngine::states() const
{
    QStringList states;
    for (const QString &name : driver->host.config().serverNames)
        states.append(driver->state(name));
    return states.join(u' ');
}

Duration TimedEngine::untilRetry(const QString &server) const
{
    return Duration(clock.wallTime().msecsTo(driver->status(server).retryTime.value_or(clock.wallTime())));
}

} // namespace patchbay::test
