#pragma once

#include "models/common/serverstore.h"

#include <QPointer>

namespace patchbay {

bool hasError(const KeyState &state);

/// The keys of one server's entry, with what the user has entered for them. It asks the Host only while it is active.
class ServerSettingsStore : public QObject
{
    Q_OBJECT

public:
    /// It stands in for the stored value until that has caught up, or for as long as it is refused.
    struct Input
    {
        QString text{};
        Message refusal{};
        bool isSaved = false;
    };

    explicit ServerSettingsStore(ServerStore &servers);

    Host &host() const { return m_servers.host(); }
    bool hasHermes() const { return m_servers.hasHermes(); }
    const QString &server() const { return m_server; }
    void setServer(const QString &name);
    void setActive(bool active);
    void fetch();

    /// Nothing until the Host has answered for this server.
    const std::optional<Result<KeyReport>> &report() const { return m_report; }
    /// These are null if there is none, and valid until the next signal.
    const KeyState *state(const QString &path) const;
    const Input *input(const QString &path) const;

    /// The command names its server, since another may be shown by the time that the user has confirmed it.
    void change(const ChangeEntryKey &command);
    void discardRefusal(const QString &path);
    void remove(const StrayKey &stray);

signals:
    void changed();

private:
    using Place = std::pair<QString, QString>; ///< A server and a path.

    void finishChange(const ChangeEntryKey &command, const Result<EditReceipt> &receipt);

    ServerStore &m_servers;
    QString m_server;
    bool m_active = false;
    QPointer<Request> m_request;
    std::optional<Result<KeyReport>> m_report;
    QMap<Place, Input> m_inputs;
};

} // namespace patchbay
