#include "tests/support/timedengine.h"

#include "core/base/workerpool.h"
#include "core/host/inprocess/inprocessengine.h"
#include "tests/support/testservers.h"

namespace patchbay::test {

TimedEngine::~TimedEngine()
{
    driver.reset();
    finishDeletions();
    drainPool();
}

void TimedEngine::startFakes(const QStringList &names, const QString &keys, const QByteArray &topLevel)
{
    QString entries;
    for (const QString &name : names)
        entries += commandEntry(name, {"fake"}, keys);
    box.writeConfig(topLevel + "\nmcp_servers:\n" + entries.toUtf8());
    const EngineOptions options{.home = box.home(),
                                .process = box.variables,
                                .clock = &clock,
                                .makeTransport = [this](const QString &name) { return fakes[name].makeTransport(); }};
    driver.emplace(std::make_unique<InlineHost>(std::make_unique<InProcessEngine>(options, Caller{"test"})));
}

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
