#include "core/engine/openquestions.h"

namespace patchbay {

void OpenQuestions::open(Job &job, const Question &question, Reader read, std::function<void()> onSilence)
{
    const QuestionId id = question.id;
    const auto expire = [this, id, onSilence = std::move(onSilence)] {
        const auto expired = m_open.extract(id);
        onSilence();
    };
    m_open[id] = {std::move(read), m_clock.after(question.patience, expire)};
    connect(&job, &Job::finished, this, [this, id] { m_open.erase(id); });
    emit job.progressed(question);
}

Status OpenQuestions::answer(const AnswerQuestion &command)
{
    auto question = m_open.extract(command.id);
    if (question.empty())
        return Error{ErrorKind::BadInput, Message::tr("Nothing is waiting for that any more.")};
    Status accepted = question.mapped().read(command.answer);
    if (!accepted)
        m_open.insert(std::move(question));
    return accepted;
}

} // namespace patchbay
