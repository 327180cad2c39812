#include "core/engine/servers/inputrouter.h"

#include "core/base/text.h"

namespace patchbay {

namespace {

InputReply timeoutReply(const InputRequest &request)
{
    return cancellationOf(request, "No answer came in time");
}

} // namespace

InputRouter::InputRouter(Supervisor &server, OpenQuestions &questions)
    : m_server(&server)
    , m_questions(&questions)
{}

InputRouter InputRouter::forAgent(Job &job, Json capabilities) const
{
    InputRouter router = *this;
    router.m_job = &job;
    router.m_agentCapabilities = std::move(capabilities);
    return router;
}

InputRouter InputRouter::forUser(Job &job, bool takesQuestions) const
{
    InputRouter router = *this;
    router.m_job = &job;
    router.m_callerTakesQuestions = takesQuestions;
    return router;
}

Withdrawal InputRouter::operator()(InputRequest request, const InputCallback &done) const
{
    const auto withdrawalOf = [questions = m_questions](QuestionId id) {
        return [questions, id] { questions->close(id); };
    };
    if (!m_server)
        done(refusalOf(request, "The server has been removed"));
    else if (const Status admitted =
                 request.isSampling() ? m_server->sampling().admit(m_server->entry().sampling, request.params) : Done{};
             !admitted)
        refuse(request, admitted.error().message, done);
    else if (m_job && agentTakes(request))
        return withdrawalOf(askAgent(request, done));
    else if (request.isForRoots())
        done(rootsReply(m_job ? QByteArray() : m_server->giveRoots()));
    else if ((m_job && m_callerTakesQuestions) || m_questions->canAskWindow())
        return withdrawalOf(askUser(request, done));
    else
        refuse(request, Message::tr("No agent or Patchbay window was available to answer."), done);
    return {};
}

bool InputRouter::agentTakes(const InputRequest &request) const
{
    const Json &offer = member(m_agentCapabilities, request.method.substr(0, request.method.find('/')));
    if (!offer.is_object() || !request.isElicitation())
        return offer.is_object();
    // An empty object means forms alone.
    return member(request.params, "mode") == "url" ? offer.contains("url")
                                                   : offer.contains("form") || !offer.contains("url");
}

Duration InputRouter::timeoutFor(const InputRequest &request) const
{
    const ServerEntry &entry = m_server->entry();
    return request.isSampling()      ? entry.sampling.timeout
           : request.isElicitation() ? entry.elicitationTimeout
                                     : std::chrono::seconds(30);
}

QuestionId InputRouter::askAgent(const InputRequest &request, const InputCallback &done) const
{
    const auto onAnswer = [router = *this, request, done,
                           settings = m_server->entry().sampling](const AgentAnswer &answer) {
        const Json json = RawJson::read(answer.json).toJson();
        if (!json.is_object())
            done(refusalOf(request, "The agent's answer is no JSON object"));
        else if (answer.isError)
            done({.error = json});
        else if (const Status allowed = request.isSampling() ? SamplingGuard::checkModel(settings, json) : Done{};
                 !allowed)
            router.refuse(request, allowed.error().message, done);
        else
            done({json});
        return Done{};
    };
    Json params = request.params.is_object() ? request.params : Json::object();
    if (member(params, "mode") == "url" && !params.contains("elicitationId")) // Revision 2025-11-25 demands one.
        params["elicitationId"] = randomToken();
    return m_questions->ask<AgentAnswer>(
        *m_job, AgentQuestion{QString::fromStdString(request.method), dumpJson(params)}, timeoutFor(request), onAnswer,
        [request, done] { done(timeoutReply(request)); });
}

QuestionId InputRouter::askUser(const InputRequest &request, const InputCallback &done) const
{
    InputQuestion question = questionFor(request);
    question.server = m_server->entry().name;
    question.message = m_server->redactor().redact(question.message);
    const auto onAnswer = [request, done](const InputAnswer &answer) {
        done(replyFor(request, answer));
        return Done{};
    };
    const auto onTimeout = [request, done] { done(timeoutReply(request)); };
    if (m_job && m_callerTakesQuestions)
        return m_questions->ask<InputAnswer>(*m_job, question, timeoutFor(request), onAnswer, onTimeout);
    return m_questions->askWindow<InputAnswer>(m_job, question, timeoutFor(request), onAnswer, onTimeout);
}

void InputRouter::refuse(const InputRequest &request, const Message &reason, const InputCallback &done) const
{
    if (m_server)
        m_server->log().add(
            LogLevel::Warning, LogSource::Lifecycle,
            Message::tr("Refused the server’s %1 request. %2").arg(QString::fromStdString(request.method)).arg(reason));
    done(refusalOf(request, reason.toEnglish()));
}

} // namespace patchbay
