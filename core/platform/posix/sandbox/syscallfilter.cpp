#include "core/platform/posix/sandbox/syscallfilter.h"

#include <cerrno>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <vector>

namespace patchbay {

// Other processors have socketcall(), whose arguments a filter cannot see.
#if defined(__x86_64__) || (defined(__aarch64__) && Q_BYTE_ORDER == Q_LITTLE_ENDIAN)

namespace {

#ifdef __x86_64__
constexpr quint32 nativeArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr quint32 nativeArchitecture = AUDIT_ARCH_AARCH64;
#endif
constexpr quint32 firstX32Call = 0x40000000;
constexpr quint32 socketTypeMask = 0xf;

constexpr sock_filter loadField(size_t offset)
{
    return {BPF_LD | BPF_W | BPF_ABS, 0, 0, quint32(offset)};
}

/// Skips so many instructions if the loaded value is `value`, and so many if it is not.
constexpr sock_filter skipOn(quint32 value, quint8 ifEqual, quint8 otherwise)
{
    return {BPF_JMP | BPF_JEQ | BPF_K, ifEqual, otherwise, value};
}

constexpr sock_filter failCall(quint32 error)
{
    return {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | error};
}

constexpr sock_filter allowCall{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};

} // namespace

QByteArray syscallFilter()
{
    constexpr size_t firstArgument = offsetof(seccomp_data, args);
    constexpr size_t secondArgument = firstArgument + sizeof(quint64);
    std::vector<sock_filter> program;
    const auto add = [&program](std::initializer_list<sock_filter> steps) {
        std::ranges::copy(steps, std::back_inserter(program));
    };

    // Other calling conventions number the calls differently.
    add({loadField(offsetof(seccomp_data, arch)), skipOn(nativeArchitecture, 1, 0), failCall(ENOSYS)});
    add({loadField(offsetof(seccomp_data, nr)), {BPF_JMP | BPF_JGE | BPF_K, 0, 1, firstX32Call}, failCall(ENOSYS)});

    // The kernel's keyring is the user's, and io_uring could open a socket behind the filter's back.
    for (const quint32 call : {SYS_add_key, SYS_keyctl, SYS_request_key, SYS_io_uring_setup})
        add({skipOn(call, 0, 1), failCall(ENOSYS)});

    // Even a read-only folder lets a program connect to a Unix socket in it, and vsock ignores namespaces.
    add({skipOn(SYS_socket, 0, 6), loadField(firstArgument), skipOn(AF_INET, 3, 0), skipOn(AF_INET6, 2, 0),
         skipOn(AF_NETLINK, 1, 0), failCall(EACCES), allowCall});

    // A pair of datagram sockets could still send to any path.
    add({skipOn(SYS_socketpair, 0, 5),
         loadField(secondArgument),
         {BPF_ALU | BPF_AND | BPF_K, 0, 0, socketTypeMask},
         skipOn(SOCK_STREAM, 2, 0),
         skipOn(SOCK_SEQPACKET, 1, 0),
         failCall(EACCES),
         allowCall});

    return {reinterpret_cast<const char *>(program.data()), qsizetype(program.size() * sizeof(sock_filter))};
}

#else

QByteArray syscallFilter()
{
    return {};
}

#endif

} // namespace patchbay
