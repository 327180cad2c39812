#include "core/host/hosts.h"

#include "core/host/local/localconnection.h"

#include <QEventLoop>

namespace patchbay {

namespace {

class EndpointHost final : public InlineHost
{
public:
    using InlineHost::InlineHost;
    ~EndpointHost() override
    {
        QEventLoop closing;
        connect(&connection(), &EngineConnection::closed, &closing, &QEventLoop::quit, Qt::QueuedConnection);
        connection().close();
        closing.exec();
    }
};

} // namespace

std::unique_ptr<ThreadedHost> makeInProcessHost(const EngineOptions &options, const Caller &caller)
{
    const auto connect = [=] { return std::make_unique<InProcessEngine>(options, caller); };
    return std::make_unique<ThreadedHost>(connect, privateLink());
}

std::unique_ptr<ThreadedHost> makeLocalHost(const EngineOptions &options, const Caller &caller)
{
    const auto connect = [=] { return std::make_unique<LocalConnection>(options, caller, caller.name); };
    return std::make_unique<ThreadedHost>(connect, EngineLink());
}

std::unique_ptr<ThreadedHost> makeSshHost(const SshOptions &options, const Caller &caller)
{
    const auto connect = [=] { return std::make_unique<SshConnection>(options, caller); };
    return std::make_unique<ThreadedHost>(
        connect, EngineLink{.ssh = {.destination = options.address.destination, .isConnecting = true}});
}

std::unique_ptr<Host> makeEndpointHost(const EngineOptions &options, const Caller &caller)
{
    return std::make_unique<EndpointHost>(
        std::make_unique<LocalConnection>(options, caller, caller.name, NoEnginePolicy::StartDaemon), EngineLink());
}

std::unique_ptr<Host> makePrivateEndpointHost(const EngineOptions &options, const Caller &caller)
{
    return std::make_unique<EndpointHost>(std::make_unique<InProcessEngine>(options, caller));
}

} // namespace patchbay
