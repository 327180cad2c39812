#pragma once

#include "core/engine/clients/openquestions.h"
#include "core/engine/servers/supervisor.h"

namespace patchbay {

/// Finds who answers a server's request for input: the agent whose call caused it, if that agent can; else the user
/// who made the call, or a window; else nobody, at once. Copies share nothing, and may outlive the server and the job.
class InputRouter
{
public:
    /// For requests that belong to no call.
    InputRouter(Supervisor &server, OpenQuestions &questions);

    InputRouter forAgent(Job &job, Json capabilities) const;
    InputRouter forUser(Job &job, bool takesQuestions) const;

    Withdrawal operator()(InputRequest request, const InputCallback &done) const;
    bool agentTakes(const InputRequest &request) const;

private:
    Duration timeoutFor(const InputRequest &request) const;
    QuestionId askAgent(const InputRequest &request, const InputCallback &done) const;
    QuestionId askUser(const InputRequest &request, const InputCallback &done) const;
    void refuse(const InputRequest &request, const Message &reason, const InputCallback &done) const;

    QPointer<Supervisor> m_server;
    OpenQuestions *m_questions;
    QPointer<Job> m_job;
    Json m_agentCapabilities;
    bool m_callerTakesQuestions = false;
};

} // namespace patchbay
