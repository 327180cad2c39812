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

void InputRouter::operator()(InputRequest request, const InputCallback &done) const
{
    if (!m_server) {
        done(refusalOf(request, "The server has been removed"));
        return;
    }
    if (const Status admitted =
            request.isSampling() ? m_server->sampling().admit(m_server->entry().sampling, request.params) : Done{};
        !admitted) {
        refuse(request, admitted.error().message, done);
    } else if (m_job && agentTakes(request)) {
        askAgent(request, done);
    } else if (request.isForRoots()) {
        const Result<Json> roots = parseJson(m_job ? QByteArray() : m_server->agentRoots());
        done(roots ? InputReply{*roots} : refusalOf(request, {}));
    } else if ((m_job && m_callerTakesQuestions) || m_questions->canAskWindow()) {
        askUser(request, done);
    } else {
        refuse(request, Message::tr("No agent or panel could be asked."), done);
    }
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

void InputRouter::askAgent(const InputRequest &request, const InputCallback &done) const
{
    const auto onAnswer = [router = *this, request, done,
                           settings = m_server->entry().sampling](const AgentAnswer &answer) {
        const Result<Json> json = parseJson(answer.json);
        if (!json || !json->is_object())
            done(refusalOf(request, "The agent's answer is no JSON object"));
        else if (answer.isError)
            done({.error = *json});
        else if (const Status allowed = request.isSampling() ? SamplingGuard::checkModel(settings, *json) : Done{};
                 !allowed)
            router.refuse(request, allowed.error().message, done);
        else
            done({*json});
        return Done{};
    };
    Json params = request.params.is_object() ? request.params : Json::object();
    if (member(params, "mode") == "url" && !params.contains("elicitationId")) // Revision 2025-11-25 demands one.
        params["elicitationId"] = randomToken();
    m_questions->ask<AgentAnswer>(*m_job, AgentQuestion{QString::fromStdString(request.method), dumpJson(params)},
                                  timeoutFor(request), onAnswer, [request, done] { done(timeoutReply(request)); });
}

void InputRouter::askUser(const InputRequest &request, const InputCallback &done) const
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
        m_questions->ask<InputAnswer>(*m_job, question, timeoutFor(request), onAnswer, onTimeout);
    else
        m_questions->askWindow<InputAnswer>(m_job, question, timeoutFor(request), onAnswer, onTimeout);
}

void InputRouter::refuse(const InputRequest &request, const Message &reason, const InputCallback &done) const
{
    if (m_server)
        m_server->log().add(LogLevel::Warning, LogSource::Lifecycle,
                            Message::tr("Refused its %1. %2").arg(QString::fromStdString(request.method)).arg(reason));
    done(refusalOf(request, reason.toEnglish()));
}

} // namespace patchbay
