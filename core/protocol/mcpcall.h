#pragma once

#include "core/protocol/mcpsession.h"

#include <QPointer>

namespace patchbay {

struct McpRequest
{
    std::string method;
    Json params = Json::object();
    Duration timeout{};
    HttpHeaders headers{};
};

/// One MCP request, seen through to its single answer. It renews a forgotten session, and asks again when a reply is
/// lost, but never repeats a tool call that may have been carried out. Abandoning it cancels the request.
class McpCall : public Flow
{
    Q_OBJECT

public:
    McpCall(McpSession &session, McpRequest request);

signals:
    void progressed(const patchbay::CallProgress &progress);
    /// The receiver may move from `result`.
    void finished(patchbay::RpcResult &result);

private:
    void stop() override { cancel("The caller cancelled the request"); }
    bool isToolCall() const { return m_request.method == "tools/call"; }
    void send();
    void onResult(RpcResult result);
    void onFailure(RpcFailure failure);
    void onInputRequired(const Json &result);
    void onTimeout();
    void cancel(const QString &reason);
    void finish(RpcResult result);

    QPointer<McpSession> m_session;
    McpRequest m_request;
    RequestId m_inFlight = 0;
    int m_sentInGreeting = 0;
    bool m_renewed = false;
    int m_repeats = 0;
    AlarmPtr m_deadline; ///< Set until the call is over.
};

} // namespace patchbay
