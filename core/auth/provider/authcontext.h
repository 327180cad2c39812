#pragma once

#include "core/auth/tokens/tokenstore.h"
#include "core/base/redactor.h"
#include "core/base/task.h"
#include "core/config/entry/oauthsettings.h"
#include "core/net/client/httpclient.h"

namespace patchbay {

/// What every step of one server's sign-in works with. The clock, the client and the critical tasks outlive it.
struct AuthContext
{
    QString server;
    QUrl url;
    OAuthSettings settings;
    TokenStore store;
    std::shared_ptr<LiveSecrets> secrets; ///< Takes each secret before anything could echo it.
    Clock *clock;
    HttpClient *http;
    CriticalTasks *criticalTasks;
    NetworkSettings network{};
    QPointer<TrafficLog> traffic{};

    template<typename Receiver, typename Slot>
    [[nodiscard]] TaskPtr<HttpFetch> fetch(HttpRequest request, Receiver *receiver, Slot slot,
                                           Duration timeout = std::chrono::seconds(30)) const
    {
        request.network = network;
        request.traffic = traffic;
        request.isSignIn = true;
        if (!settings.userAgent.isEmpty())
            request.headers.append({"User-Agent", settings.userAgent.toUtf8()});
        auto started = makeTask<HttpFetch>(*http, *clock, request, timeout);
        Task::connect(started.get(), &HttpFetch::finished, receiver, slot);
        return started;
    }
};

} // namespace patchbay
