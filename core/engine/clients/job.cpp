#include "core/engine/clients/job.h"

namespace patchbay {

Job::Job(Caller caller, QObject *parent)
    : Task(parent)
    , m_caller(std::move(caller))
{}

void Job::complete(const Result<Reply> &reply)
{
    if (std::exchange(m_finished, true))
        return;
    stop();
    emit finished(reply);
    cancel();
}

void Job::stop()
{
    m_condition = {};
    m_task.reset();
}

void Job::interrupt()
{
    if (!m_isEdit)
        fail({ErrorKind::Cancelled, Message::tr("Cancelled.")});
}

void Job::when(std::function<bool()> condition, std::function<void()> next)
{
    Q_ASSERT_X(!m_condition, "Job::when", "a job waits for one thing at a time");
    if (m_finished)
        return;
    m_condition = std::move(condition);
    m_next = std::move(next);
    recheck();
}

void Job::recheck()
{
    if (!m_condition || !m_condition())
        return;
    m_condition = {};
    std::exchange(m_next, {})();
}

} // namespace patchbay
