#pragma once

#include "core/api/host.h"
#include "core/gateway/session/incomingrequest.h"
#include "core/gateway/views/exposednames.h"

#include <QPointer>

namespace patchbay {

/// Whether a log message is at least as severe as `lowest`. With no level, none is.
bool meetsLogLevel(const Json &params, const QString &lowest);

/// An agent's request on its way through the engine. It deletes itself when it is over.
///
/// A server of the handshake era may ask for input in the middle of a call. An agent of that era gets the same request.
/// A stateless one gets an `input_required` result instead, and the call waits here until the agent repeats its
/// request with our `requestState`.
class AgentCall : public QObject
{
    Q_OBJECT

public:
    AgentCall(Host &host, const ItemRef &origin, IncomingRequest &incoming, Clock &clock, QObject *parent);

    static bool isOurState(const QString &requestState);
    /// False if that is not the state of this call.
    bool resume(IncomingRequest &incoming);
    /// False if the response is to no request of this call.
    bool takeResponse(const Json &response);

private:
    void adopt(IncomingRequest &incoming);
    void onProgress(const Progress &progress);
    void relay(const Notification &notification);
    void answer(QuestionId question, const Json &json, bool isError);
    void continueRequest();
    void deliver(const Result<CallResult> &result);

    Host &m_host;
    Clock &m_clock;
    QString m_server;
    std::string m_method;
    Json m_subject;                       ///< The tool, prompt or resource, as the agent named it.
    Json m_ownName;                       ///< And as its server does.
    QPointer<IncomingRequest> m_incoming; ///< Null while it waits for the agent to come back.
    Json m_progressToken;
    QString m_state;
    std::map<QuestionId, AgentQuestion> m_questions;
    std::optional<Result<CallResult>> m_result;
    TimerPtr m_expiry;
};

} // namespace patchbay
