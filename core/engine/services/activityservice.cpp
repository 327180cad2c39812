#include "core/base/workerpool.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void queryActivity(const EngineContext &engine, const QueryActivity &command, JobOf<Activity> &job)
{
    runInPool(
        &job,
        [file = engine.history.file(), command, now = engine.resources.clock.wallTime()] {
            return file.read(command, now);
        },
        job.finisher());
}

void readActivity(const EngineContext &engine, const ReadActivity &command, JobOf<Activity> &job)
{
    queryActivity(engine, {.scope = command}, job);
}

void readCallPayload(const EngineContext &engine, const ReadCallPayload &command, JobOf<CallPayload> &job)
{
    runInPool(&job, [file = engine.history.file(), command] { return file.payloadOf(command.id); }, job.finisher());
}

void countCalls(const EngineContext &engine, const CountCalls &, JobOf<QList<ToolUse>> &job)
{
    runInPool(
        &job, [file = engine.history.file(), now = engine.resources.clock.wallTime()] { return file.countCalls(now); },
        job.finisher());
}

void readToolUsage(const EngineContext &engine, const ReadToolUsage &, JobOf<ToolUsage> &job)
{
    if (const Message &problem = engine.history.problem(); !problem.isEmpty()) {
        job.fail({ErrorKind::File, problem});
        return;
    }
    runInPool(
        &job,
        [file = engine.history.file(), sender = job.caller().name, now = engine.resources.clock.wallTime()] {
            return file.usageWithout(sender, now);
        },
        job.finisher());
}

} // namespace

void addActivityService(Handlers &handlers)
{
    handlers.add(readActivity, queryActivity, readCallPayload, countCalls, readToolUsage);
}

} // namespace patchbay
