#include "core/gateway/backend/backend.h"

#include "core/base/logging.h"

namespace patchbay {

void Backend::refresh(const QString &server, const ListKind &kind, const ClientContext &client)
{
    if (isRefreshing(server, kind))
        return;
    const auto onListed = [this, server, kind](const Result<RelayedReply> &reply) {
        logFailure(lcGateway(), "list a server's resources or prompts", reply);
        if (reply && !reply->refusal.exists())
            onRefreshed(server, kind, reply->result);
        m_refreshes.erase({server, kind});
        emit serverChanged(server);
    };
    std::unique_ptr<PendingCall> &call = m_refreshes[{server, kind}];
    call = forward({.server = server, .method = kind.method, .client = client}, {[](const Progress &) {}, onListed});
    call->start();
}

} // namespace patchbay
