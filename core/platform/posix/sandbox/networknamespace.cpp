#include "core/platform/posix/sandbox/networknamespace.h"

#include "core/platform/posix/sandbox/sockettunnel.h"

#include <QtEndian>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/nsfs.h>
#include <linux/rtnetlink.h>
#include <netinet/in.h>
#include <netinet/ip.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace patchbay {

namespace {

constexpr quint32 loopbackInterface = 1;

Error networkSetupError(int error)
{
    return {ErrorKind::CannotStart,
            Message::tr("The sandbox’s network could not be set up: %1.").arg(qt_error_string(error))};
}

/// Sends one netlink request with one attribute. The kernel has answered by the time that the call returns.
template<typename Body, typename Value>
Status configureNetwork(const Descriptor &routing, quint16 type, const Body &body, quint16 attribute,
                        const Value &value)
{
    struct Request
    {
        nlmsghdr header;
        Body body;
        rtattr attribute;
        Value value;
    };
    struct Reply
    {
        nlmsghdr header;
        nlmsgerr outcome;
    };
    const Request request{{sizeof(Request), type, NLM_F_REQUEST | NLM_F_ACK | NLM_F_CREATE | NLM_F_REPLACE, 0, 0},
                          body,
                          {RTA_LENGTH(sizeof(Value)), attribute},
                          value};
    Reply reply{};
    if (::send(routing.get(), &request, sizeof(request), 0) < 0 || ::recv(routing.get(), &reply, sizeof(reply), 0) < 0)
        return networkSetupError(errno);
    return reply.outcome.error == 0 ? Status(Done{}) : networkSetupError(-reply.outcome.error);
}

Status makeEveryAddressLocal(const Descriptor &routing)
{
    const rtmsg route{AF_INET, 0, 0, 0, RT_TABLE_LOCAL, RTPROT_STATIC, RT_SCOPE_HOST, RTN_LOCAL, 0};
    return configureNetwork(routing, RTM_NEWROUTE, route, RTA_OIF, loopbackInterface);
}

/// IPv6 takes no such route before bubblewrap has brought the interface up.
Status makeAddressLocal(const Descriptor &routing, const QHostAddress &address)
{
    const ifaddrmsg single{AF_INET6, 128, IFA_F_NODAD, RT_SCOPE_UNIVERSE, loopbackInterface};
    return configureNetwork(routing, RTM_NEWADDR, single, IFA_LOCAL, address.toIPv6Address());
}

Status bindSocket(const Descriptor &socket, const QHostAddress &address, quint16 port)
{
    const int on = 1;
    ::setsockopt(socket.get(), IPPROTO_IP, IP_FREEBIND, &on, sizeof(on));
    sockaddr_in v4{AF_INET, htons(port), {htonl(address.toIPv4Address())}, {}};
    sockaddr_in6 v6{AF_INET6, htons(port), 0, {}, 0};
    std::memcpy(&v6.sin6_addr, address.toIPv6Address().c, sizeof(v6.sin6_addr));
    const int failed = address.protocol() == QHostAddress::IPv4Protocol
                           ? ::bind(socket.get(), reinterpret_cast<sockaddr *>(&v4), sizeof(v4))
                           : ::bind(socket.get(), reinterpret_cast<sockaddr *>(&v6), sizeof(v6));
    return failed ? Status(networkSetupError(errno)) : Done{};
}

/// The kernel answers a connection to a closed port with a reset whose sequence number is 0.
Status keepOnlyRefusals(const Descriptor &rawSocket)
{
    constexpr quint32 flagsOffset = 13;
    constexpr quint32 sequenceOffset = 4;
    std::array<sock_filter, 7> steps{{{BPF_LDX | BPF_B | BPF_MSH, 0, 0, 0},
                                      {BPF_LD | BPF_B | BPF_IND, 0, 0, flagsOffset},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, TH_RST | TH_ACK},
                                      {BPF_LD | BPF_W | BPF_IND, 0, 0, sequenceOffset},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, 0},
                                      {BPF_RET | BPF_K, 0, 0, sizeof(iphdr) + sizeof(tcphdr)},
                                      {BPF_RET | BPF_K, 0, 0, 0}}};
    const sock_fprog filter{steps.size(), steps.data()};
    if (::setsockopt(rawSocket.get(), SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof(filter)) != 0)
        return networkSetupError(errno);
    return Done{};
}

} // namespace

Result<std::unique_ptr<NetworkNamespace>> NetworkNamespace::open(qint64 process, quint64 inode)
{
    std::unique_ptr<NetworkNamespace> network(new NetworkNamespace);
    const QByteArray path = "/proc/" + QByteArray::number(process) + "/ns/net";
    network->m_namespace = Descriptor(::open(path.constData(), O_RDONLY | O_CLOEXEC));
    struct stat theirs = {};
    struct stat ours = {};
    if (!network->m_namespace.isOpen() || ::fstat(network->m_namespace.get(), &theirs) != 0
        || ::stat("/proc/self/ns/net", &ours) != 0)
        return networkSetupError(errno);
    // The route below would cut any other network off.
    if (theirs.st_ino != inode || theirs.st_ino == ours.st_ino)
        return networkSetupError(ESRCH);
    network->m_owner = Descriptor(::ioctl(network->m_namespace.get(), NS_GET_USERNS));

    Result<std::vector<Descriptor>> sockets = network->openSockets(
        {{AF_NETLINK, SOCK_RAW, NETLINK_ROUTE}, {AF_INET, SOCK_DGRAM, 0}, {AF_INET, SOCK_RAW, IPPROTO_TCP}});
    if (!sockets)
        return sockets.error();
    network->m_routing = std::move(sockets->at(0));
    network->m_names = std::move(sockets->at(1));
    network->m_resets = std::move(sockets->at(2));
    constexpr quint16 dnsPort = 53;
    for (const Status &step : {makeEveryAddressLocal(network->m_routing), keepOnlyRefusals(network->m_resets),
                               bindSocket(network->m_names, QHostAddress(confinedNameServer), dnsPort)}) {
        if (!step)
            return step.error();
    }
    network->watch(network->m_resets, [self = network.get()] { self->readRefusal(); });
    return network;
}

NetworkNamespace::~NetworkNamespace()
{
    readRefusal();                       // The program may have ended over it.
    qDeleteAll(QObjectList(children())); // Before the descriptors that they watch.
}

/// A socket belongs to the namespace that it was opened in, and only a process with one thread can enter another. So a
/// child that shares our descriptors opens them.
Result<std::vector<Descriptor>> NetworkNamespace::openSockets(const std::vector<SocketKind> &kinds) const
{
    std::vector<Descriptor> sockets;
    sockets.reserve(kinds.size());
    while (sockets.size() < kinds.size())
        sockets.emplace_back(::fcntl(m_namespace.get(), F_DUPFD_CLOEXEC, 0));

    const auto child = pid_t(::syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0));
    if (child == 0) {
        bool works = ::setns(m_owner.get(), CLONE_NEWUSER) == 0 && ::setns(m_namespace.get(), CLONE_NEWNET) == 0;
        for (size_t i = 0; works && i < kinds.size(); ++i) {
            const Descriptor opened(
                ::socket(kinds[i].family, kinds[i].type | SOCK_NONBLOCK | SOCK_CLOEXEC, kinds[i].protocol));
            works = opened.isOpen() && ::dup3(opened.get(), sockets[i].get(), O_CLOEXEC) >= 0;
        }
        ::syscall(SYS_exit, works ? 0 : errno);
    }
    int status = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(::waitpid(child, &status, 0)) < 0)
        return networkSetupError(errno);
    if (status != 0)
        return networkSetupError(WIFEXITED(status) ? WEXITSTATUS(status) : EINTR);
    return sockets;
}

void NetworkNamespace::watch(const Descriptor &socket, std::function<void()> onReadable)
{
    connect(new QSocketNotifier(socket.get(), QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            std::move(onReadable));
}

void NetworkNamespace::readRefusal()
{
    struct
    {
        iphdr ip;
        tcphdr tcp;
    } packet{};
    constexpr int maxAtOnce = 100;
    for (int i = 0; i < maxAtOnce && ::recv(m_resets.get(), &packet, sizeof(packet), 0) == sizeof(packet); ++i)
        emit refused(QHostAddress(ntohl(packet.ip.saddr)), ntohs(packet.tcp.source));
}

void NetworkNamespace::serveNames(std::function<QByteArray(const QByteArray &)> answer)
{
    watch(m_names, [this, answer = std::move(answer)] {
        std::array<char, 512> query{};
        sockaddr_in sender{};
        socklen_t senderSize = sizeof(sender);
        auto *from = reinterpret_cast<sockaddr *>(&sender);
        const ssize_t size = ::recvfrom(m_names.get(), query.data(), query.size(), 0, from, &senderSize);
        if (const QByteArray response = size > 0 ? answer({query.data(), size}) : QByteArray(); !response.isEmpty())
            ::sendto(m_names.get(), response.constData(), size_t(response.size()), 0, from, senderSize);
    });
}

Status NetworkNamespace::listen(const QHostAddress &address, quint16 port)
{
    if (m_listening.contains({address, port}))
        return Done{};
    const bool isV4 = address.protocol() == QHostAddress::IPv4Protocol;
    Result<std::vector<Descriptor>> sockets = openSockets({{isV4 ? AF_INET : AF_INET6, SOCK_STREAM, 0}});
    if (!sockets)
        return sockets.error();
    Descriptor &socket = sockets->front();
    if (Status local = isV4 || address.isLoopback() ? Done{} : makeAddressLocal(m_routing, address); !local)
        return local;
    if (Status bound = bindSocket(socket, address, port); !bound)
        return bound;
    if (::listen(socket.get(), SOMAXCONN) != 0)
        return networkSetupError(errno);

    watch(socket, [this, listener = socket.get(), address, port] {
        if (Descriptor client(::accept4(listener, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)); client.isOpen())
            emit accepted(new SocketTunnel(std::move(client), this), address, port);
    });
    m_listeners.push_back(std::move(socket));
    m_listening.insert({address, port});
    return Done{};
}

} // namespace patchbay
