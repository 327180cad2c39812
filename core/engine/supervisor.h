#pragma once

#include "core/auth/account.h"
#include "core/engine/serverconnection.h"
#include "core/engine/serverlog.h"

namespace patchbay {

/// Keeps one server as its entry says: the state machine behind a row of the table. Whatever leaves it is redacted.
/// Lives on the engine's thread.
class Supervisor : public QObject
{
    Q_OBJECT

public:
    /// What an entry may still be waiting for.
    struct Readiness
    {
        bool wanted = false;     ///< A one-shot command starts only the servers that it needs.
        bool shellKnown = false; ///< The login shell has answered, or never will.
    };

    Supervisor(const QString &name, const QString &ownFolder, const Services &services);

    /// Restarts the server only if its connection settings changed.
    void reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account, Readiness readiness);
    void restart();
    /// Lists a connected server's tools again, and retries one that failed.
    void refresh();

    ServerStatus status() const;
    ServerState state() const { return m_state; }
    const ServerEntry &entry() const { return m_entry; }
    const Redactor &redactor() const { return m_redactor; }
    const ToolCatalogPtr &catalog() const { return m_catalog; }
    /// Null if the entry uses no tokens.
    const std::shared_ptr<Account> &account() const { return m_account; }
    ServerLog &log() { return m_log; }
    /// The live session, or why there is none.
    Result<McpSession *> session() const;

    /// A call has shown that the server is gone or no longer lets us in.
    void reportLoss(const Error &error);

signals:
    void changed();
    /// Calls that are under way will get no answer.
    void connectionDropped();

private:
    void start();
    void setAccount(std::shared_ptr<Account> account);
    void onTokenReplaced(bool wasSignedIn);
    void dropConnection();
    void setState(ServerState state, const std::optional<Error> &error = std::nullopt);
    void onStagePassed(Stage stage, const Message &detail);
    void onLogged(LogLevel level, LogSource source, const Message &text);
    void note(const Message &event, LogLevel level = LogLevel::Info) { m_log.add(level, LogSource::Lifecycle, event); }

    Services m_services;
    ServerEntry m_entry;
    Redactor m_redactor;
    ServerLog m_log;
    std::shared_ptr<Account> m_account;
    ServerState m_state = ServerState::Waiting;
    std::optional<Error> m_error;
    QString m_startupOutput;
    Owned<ServerConnection> m_connection;

    // These outlast a connection, as long as the connection settings stay the same.
    std::optional<Dialect> m_dialect;
    ServerIdentity m_identity;
    ToolCatalogPtr m_catalog;
};

} // namespace patchbay
