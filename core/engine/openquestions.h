#pragma once

#include "core/base/clock.h"
#include "core/engine/job.h"

#include <map>

namespace patchbay {

/// The questions that jobs have put to their callers. Each ends once: by an answer, by its deadline, or with its job.
class OpenQuestions : public QObject
{
    Q_OBJECT
public:
    explicit OpenQuestions(Clock &clock)
        : m_clock(clock)
    {}

    /// If `onAnswer` fails, the question stays open.
    template<typename A>
    QuestionId ask(Job &job, Topic topic, Duration patience, std::function<Status(const A &)> onAnswer,
                   std::function<void()> onSilence)
    {
        const auto typed = [onAnswer = std::move(onAnswer)](const Answer &answer) -> Status {
            if (const A *given = std::get_if<A>(&answer))
                return onAnswer(*given);
            return Error{ErrorKind::BadInput, Message::tr("That answers another kind of question.")};
        };
        const QuestionId id = ++m_lastId;
        open(job, {id, patience, std::move(topic)}, typed, std::move(onSilence));
        return id;
    }

    Status answer(const AnswerQuestion &command);

private:
    using Reader = std::function<Status(const Answer &)>;
    struct Open
    {
        Reader read;
        AlarmPtr deadline;
    };

    void open(Job &job, const Question &question, Reader read, std::function<void()> onSilence);

    Clock &m_clock;
    std::map<QuestionId, Open> m_open;
    QuestionId m_lastId = 0;
};

} // namespace patchbay
