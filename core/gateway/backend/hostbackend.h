#pragma once

#include "core/api/host.h"
#include "core/gateway/backend/backend.h"

#include <QPointer>

namespace patchbay {

/// The servers of an engine of the first release, which hosts no sessions. The session then runs in the endpoint's own
/// process, over that release's commands, without projects, extensions or cached lists.
class HostBackend final : public Backend
{
    Q_OBJECT

public:
    HostBackend(Host &host, QStringList servers);

    QStringList serverNames() const override { return m_host.config().serverNames; }
    ServerListing listingOf(const QString &server) override;
    bool relaysExtensions() const override { return false; }
    bool checksTools() const override { return false; }
    /// Such an engine has no access rules and no overrides.
    AgentScopePtr scope() const override { return m_scope; }

    void start() override;
    void attach(const AttachAgent &agent, bool awaitsRoots) override;
    void detach() override { delete m_attachment; }
    std::unique_ptr<PendingCall> forward(RelayedRequest request, CallListener listener) override;
    void answer(const AnswerQuestion &answer) override;

private:
    /// What a server's status does not hold.
    struct Fetched
    {
        quint64 revision = 0; ///< These two are what `exposed` was asked for under.
        ToolFilter filter{};
        QPointer<Request> reading{};
        QList<ToolDefinition> exposed{};
        ItemLists lists{};
    };

    void fetchTools(const ServerStatus &status);
    void onRefreshed(const QString &server, const ListKind &kind, const RawObject &result) override;

    Host &m_host;
    AgentScopePtr m_scope = std::make_shared<AgentScope>(AgentsConfig(), QString());
    QStringList m_servers;
    QHash<QString, Fetched> m_fetched;
    QPointer<Request> m_attachment;
};

} // namespace patchbay
