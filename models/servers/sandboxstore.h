#pragma once

#include "models/common/serverstore.h"

#include <QPointer>

namespace patchbay {

/// The sandbox of one server. It asks the Host only while it is active.
class SandboxStore : public QObject
{
    Q_OBJECT

public:
    explicit SandboxStore(ServerStore &servers);

    ServerStore &servers() const { return m_servers; }
    void setServer(const QString &name);
    void setActive(bool active);

    /// Null if there is no such server.
    const ServerStatus *status() const;
    /// Whether the host's system has sandboxes at all.
    bool isOffered() const { return m_servers.host().config().hasSandbox(); }
    /// Empty until the Host has answered. If it could not, the obstacle says why.
    const SandboxReport &report() const { return m_report; }
    /// Why the last change was refused, if it was.
    const Message &refusal() const { return m_refusal; }
    bool isChanging() const { return m_changesUnderWay > 0; }

    /// `saved` is called unless it is refused.
    void change(const SandboxChange &change, const std::function<void()> &saved = {});

signals:
    void changed();

private:
    void fetch();

    ServerStore &m_servers;
    QString m_server;
    bool m_active = false;
    int m_changesUnderWay = 0;
    QPointer<Request> m_request;
    SandboxReport m_report;
    Message m_refusal;
};

} // namespace patchbay
