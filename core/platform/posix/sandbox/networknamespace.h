#pragma once

#include "core/platform/posix/sandbox/descriptor.h"
#include "core/platform/privatenetwork.h"

#include <QSet>

#include <memory>
#include <vector>

namespace patchbay {

/// Where the program's resolver is told to ask.
inline constexpr auto confinedNameServer = "127.0.0.53";

/// A network namespace that bubblewrap has made. The user who owns it may set it up from outside, so nothing inside
/// needs a helper, a capability or a proxy setting.
class NetworkNamespace final : public PrivateNetwork
{
public:
    /// That of this process, which must have that inode.
    static Result<std::unique_ptr<NetworkNamespace>> open(qint64 process, quint64 inode);
    ~NetworkNamespace() override;

    void serveNames(std::function<QByteArray(const QByteArray &)> answer) override;
    Status listen(const QHostAddress &address, quint16 port) override;

private:
    struct SocketKind
    {
        int family;
        int type;
        int protocol;
    };

    NetworkNamespace() = default;

    Result<std::vector<Descriptor>> openSockets(const std::vector<SocketKind> &kinds) const;
    void watch(const Descriptor &socket, std::function<void()> onReadable);
    void readRefusal();

    Descriptor m_namespace;
    Descriptor m_owner; ///< Its user namespace.
    Descriptor m_routing;
    Descriptor m_names;
    Descriptor m_resets;
    std::vector<Descriptor> m_listeners;
    QSet<std::pair<QHostAddress, quint16>> m_listening;
};

} // namespace patchbay
