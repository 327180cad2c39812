#include "core/engine/clients/openquestions.h"

namespace patchbay {

QuestionId OpenQuestions::open(Job *job, Open question)
{
    const QuestionId id = question.question.id;
    Q_ASSERT(job || question.isForWindows);
    question.job = job;
    question.deadline = m_clock.after(question.question.timeout, [this, id] { withdraw(id, true); });
    if (job)
        connect(job, &Job::finished, this, [this, id] { withdraw(id, false); });
    const Open &opened = m_open.emplace(id, std::move(question)).first->second;
    send(opened, opened.question);
    return id;
}

void OpenQuestions::send(const Open &question, const Progress &progress) const
{
    for (Job *job : question.isForWindows ? m_windows : QList<Job *>{question.job}) {
        if (job)
            emit job->progressed(progress);
    }
}

void OpenQuestions::withdraw(QuestionId id, bool isUnanswered)
{
    const auto question = m_open.extract(id);
    if (question.empty())
        return;
    send(question.mapped(), QuestionClosed{id});
    if (isUnanswered)
        question.mapped().onTimeout();
}

QList<QuestionId> OpenQuestions::windowQuestions() const
{
    QList<QuestionId> ids;
    for (const auto &[id, question] : m_open) {
        if (question.isForWindows)
            ids.append(id);
    }
    return ids;
}

bool OpenQuestions::canAskWindow() const
{
    constexpr qsizetype maxQuestions = 64;
    return !m_windows.isEmpty() && windowQuestions().size() < maxQuestions;
}

void OpenQuestions::addWindow(Job &job)
{
    m_windows.append(&job);
    for (const QuestionId id : windowQuestions())
        emit job.progressed(m_open.at(id).question);
    connect(&job, &Job::finished, this, [this, window = &job] {
        m_windows.removeOne(window);
        for (const QuestionId id : m_windows.isEmpty() ? windowQuestions() : QList<QuestionId>())
            withdraw(id, true);
    });
}

Status OpenQuestions::answer(const AnswerQuestion &command)
{
    auto question = m_open.extract(command.id);
    if (question.empty())
        return Error{ErrorKind::BadInput, Message::tr("Nothing is waiting for that response any more.")};
    Status accepted = question.mapped().read(command.answer);
    if (!accepted)
        m_open.insert(std::move(question));
    else if (question.mapped().isForWindows)
        send(question.mapped(), QuestionClosed{command.id});
    return accepted;
}

} // namespace patchbay
