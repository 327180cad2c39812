#pragma once

#include "core/engine/clients/job.h"

#include <map>

namespace patchbay {

/// The questions that the engine has put to callers and to windows. Each ends once: by an answer, by its deadline, with
/// its job, or when the last window that could answer it has gone.
class OpenQuestions : public QObject
{
    Q_OBJECT

public:
    explicit OpenQuestions(Clock &clock)
        : m_clock(clock)
    {}

    /// Asks the job's caller. If `onAnswer` fails, the question stays open.
    template<typename A>
    QuestionId ask(Job &job, Topic topic, Duration timeout, std::function<Status(const A &)> onAnswer,
                   std::function<void()> onTimeout)
    {
        return open(&job,
                    {{++m_lastId, timeout, std::move(topic)}, false, typed(std::move(onAnswer)), std::move(onTimeout)});
    }

    /// Asks every window, for the sake of `job` if there is one. Only while canAskWindow().
    template<typename A>
    QuestionId askWindow(Job *job, Topic topic, Duration timeout, std::function<Status(const A &)> onAnswer,
                         std::function<void()> onTimeout)
    {
        return open(job,
                    {{++m_lastId, timeout, std::move(topic)}, true, typed(std::move(onAnswer)), std::move(onTimeout)});
    }

    bool canAskWindow() const;
    /// The job's caller is a window until that job ends.
    void addWindow(Job &job);
    Status answer(const AnswerQuestion &command);
    /// Whoever was asked hears of it, and neither function is called.
    void close(QuestionId id) { withdraw(id, false); }

private:
    using Reader = std::function<Status(const Answer &)>;

    struct Open
    {
        Question question;
        bool isForWindows;
        Reader read;
        std::function<void()> onTimeout;
        QPointer<Job> job{};
        TimerPtr deadline{};
    };

    template<typename A>
    static Reader typed(std::function<Status(const A &)> onAnswer)
    {
        return [onAnswer = std::move(onAnswer)](const Answer &answer) -> Status {
            if (const A *given = std::get_if<A>(&answer))
                return onAnswer(*given);
            return Error{ErrorKind::BadInput, Message::tr("The response type does not match the request.")};
        };
    }

    QuestionId open(Job *job, Open question);
    void send(const Open &question, const Progress &progress) const;
    void withdraw(QuestionId id, bool isUnanswered);
    QList<QuestionId> windowQuestions() const;

    Clock &m_clock;
    std::map<QuestionId, Open> m_open;
    QList<Job *> m_windows;
    QuestionId m_lastId = 0;
};

} // namespace patchbay
