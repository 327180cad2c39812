#include "core/gateway/backend/hostbackend.h"

#include "core/base/logging.h"

namespace patchbay {

namespace {

class ForwardedCall final : public PendingCall
{
public:
    ForwardedCall(Host &host, RelayedRequest request, CallListener listener)
        : m_host(host)
        , m_request(std::move(request))
        , m_listener(std::move(listener))
    {}

    void start() override
    {
        m_request.params.remove("task");
        const ForwardRequest command{m_request.server, QString::fromStdString(m_request.method), m_request.tool,
                                     m_request.params.toRaw().toByteArray(), m_request.client};
        const Request *request =
            m_host.send(command, &m_context, [finished = m_listener.finished](const Result<CallResult> &result) {
                if (result)
                    finished(RelayedReply{RawObject(RawJson::read(result->json)), RawJson::read(result->refusal)});
                else
                    finished(result.error());
            });
        QObject::connect(request, &Request::progressed, &m_context, m_listener.progressed);
    }

private:
    Host &m_host;
    RelayedRequest m_request;
    CallListener m_listener;
    QObject m_context;
};

} // namespace

HostBackend::HostBackend(Host &host, QStringList servers)
    : m_host(host)
    , m_servers(std::move(servers))
{
    connect(&host, &Host::configChanged, this, &Backend::configChanged);
    connect(&host, &Host::serverChanged, this, &Backend::serverChanged);
}

ServerListing HostBackend::listingOf(const QString &server)
{
    const ServerStatus *status = m_host.server(server);
    if (!status)
        return {server};
    fetchTools(*status);
    const Fetched &fetched = m_fetched[server];
    return {.name = server,
            .isOn = status->enabled && status->state != ServerState::Invalid,
            .state = status->state,
            .isLoading = !fetched.reading.isNull(),
            .capabilities = status->identity.capabilities,
            .allowsResources = status->filter.resources,
            .allowsPrompts = status->filter.prompts,
            .instructions = status->identity.instructions,
            .tools = status->tools,
            .exposed = fetched.exposed,
            .lists = fetched.lists};
}

void HostBackend::fetchTools(const ServerStatus &status)
{
    Fetched &fetched = m_fetched[status.name];
    const quint64 revision = status.enabled ? status.tools.revision : 0;
    if (fetched.revision == revision && (revision == 0 || fetched.filter == status.filter))
        return;
    fetched.revision = revision;
    fetched.filter = status.filter;
    delete fetched.reading;
    fetched.reading = m_host.send(
        ReadExposedTools{status.name}, this, [this, name = status.name](const Result<QList<ToolDefinition>> &exposed) {
            logFailure(lcGateway(), "read a server's tools", exposed); // The last known ones then stay.
            if (exposed)
                m_fetched[name].exposed = *exposed;
            emit serverChanged(name);
        });
}

void HostBackend::onRefreshed(const QString &server, const ListKind &kind, const RawObject &result)
{
    QList<ListItem> &items = m_fetched[server].lists[kind] = {};
    for (const RawJson &item : result[kind.field].items())
        items.append({item[kind.key].toString(), item.toByteArray()});
}

void HostBackend::start()
{
    m_host.send(AwaitServers{m_servers}, this, failureLogger(lcGateway(), "start the servers"));
}

void HostBackend::attach(const AttachAgent &agent, bool /*awaitsRoots*/)
{
    // The engine ends the former one, after whatever it had yet to say.
    m_attachment = m_host.send(agent, this, failureLogger(lcGateway(), "stay attached to the engine"));
    connect(m_attachment, &Request::progressed, this, [this](const Progress &progress) {
        if (const auto *notification = std::get_if<Notification>(&progress))
            emit notified(*notification);
    });
}

std::unique_ptr<PendingCall> HostBackend::forward(RelayedRequest request, CallListener listener)
{
    return std::make_unique<ForwardedCall>(m_host, std::move(request), std::move(listener));
}

void HostBackend::answer(const AnswerQuestion &answer)
{
    m_host.send(answer, this, failureLogger(lcGateway(), "pass on an agent's answer"));
}

} // namespace patchbay
