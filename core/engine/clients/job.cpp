#include "core/engine/clients/job.h"

namespace patchbay {

Job::Job(Caller caller, QObject *parent)
    : QObject(parent)
    , m_caller(std::move(caller))
{}

void Job::finish(const Result<Reply> &reply)
{
    if (std::exchange(m_finished, true))
        return;
    m_condition = {};
    m_flow.reset();
    emit finished(reply);
    deleteLater();
}

void Job::cancel()
{
    if (!m_isEdit)
        finish(Result<Reply>(Error{ErrorKind::Cancelled, Message::tr("Cancelled.")}));
}

void Job::when(std::function<bool()> condition, std::function<void()> next)
{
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
