#pragma once

#include "core/mcp/protocol/lists.h"
#include "core/mcp/protocol/relayedcall.h"

#include <QObject>

namespace patchbay {

/// What one server has for one agent at one moment. Copies are cheap.
struct ServerListing
{
    QString name{};
    bool isOn = false; ///< Switched on, and valid.
    ServerState state = ServerState::Waiting;
    bool isLoading = false;     ///< What is already known of it is still being read.
    bool isProvisional = false; ///< Its instance has yet to list, so the rest is that of the shared one.
    QStringList capabilities{};
    bool allowsResources = false;
    bool allowsPrompts = false;
    bool needsRoots = false; ///< A call should bring the agent's roots along.
    QString instructions{};
    ToolList tools{};                ///< Also the hidden ones.
    QList<ToolDefinition> exposed{}; ///< In the same order.
    ItemLists lists{};

    bool allows(const ListKind &kind) const { return kind.key == "name" ? allowsPrompts : allowsResources; }
    bool offers(const ListKind &kind) const { return isOn && allows(kind) && capabilities.contains(kind.capability()); }
};

/// The servers behind one agent's session. Lives on that session's thread.
class Backend : public QObject
{
    Q_OBJECT

public:
    /// In the config's order.
    virtual QStringList serverNames() const = 0;
    virtual ServerListing listingOf(const QString &server) = 0;
    /// Whether tasks and MCP Apps get through.
    virtual bool relaysExtensions() const = 0;
    /// Whether forward() heeds what a RelayedRequest demands of the tool.
    virtual bool checksTools() const = 0;
    /// It changes only with configChanged(). The listings are not narrowed by it.
    virtual AgentScopePtr scope() const = 0;

    /// Has the session's servers start.
    virtual void start() = 0;
    /// Shows the agent as connected, until detach(). While it `awaitsRoots`, its project is not settled.
    virtual void attach(const AttachAgent &agent, bool awaitsRoots) = 0;
    virtual void detach() = 0;

    virtual std::unique_ptr<PendingCall> forward(RelayedRequest request, CallListener listener) = 0;
    virtual void answer(const AnswerQuestion &answer) = 0;

    /// Has a server list its tools again if their lifetime is over.
    virtual void refreshTools(const QString & /*server*/) {}
    virtual bool isRefreshingTools(const QString & /*server*/) const { return false; }
    /// Asks a server for one of its other lists, unless that is under way. Later emits serverChanged().
    void refresh(const QString &server, const ListKind &kind, const ClientContext &client);
    bool isRefreshing(const QString &server, const ListKind &kind) const
    {
        return m_refreshes.contains({server, kind});
    }

signals:
    /// Servers may have come or gone.
    void configChanged();
    void serverChanged(const QString &name);
    void notified(const patchbay::Notification &notification);

protected:
    virtual void onRefreshed(const QString & /*server*/, const ListKind & /*kind*/, const RawObject & /*result*/) {}

private:
    std::map<std::pair<QString, ListKind>, std::unique_ptr<PendingCall>> m_refreshes;
};

} // namespace patchbay
