#include "core/platform/standardstreams.h"

#include "core/platform/posix/descriptorstream.h"

#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace patchbay {

namespace {

class StandardStreams final : public DescriptorStream
{
public:
    StandardStreams()
        : DescriptorStream(STDIN_FILENO, STDOUT_FILENO)
    {
        ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags | O_NONBLOCK);
        ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags | O_NONBLOCK);
    }

    /// A terminal is shared with the shell, which expects it as it was.
    ~StandardStreams() override
    {
        ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags);
        ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags);
    }

private:
    int m_inputFlags = ::fcntl(STDIN_FILENO, F_GETFL);
    int m_outputFlags = ::fcntl(STDOUT_FILENO, F_GETFL);
};

} // namespace

std::unique_ptr<QIODevice> openStandardStreams()
{
    return std::make_unique<StandardStreams>();
}

bool hasReaderLeft()
{
    return errno == EPIPE;
}

bool isInputATerminal()
{
    return ::isatty(STDIN_FILENO) == 1;
}

std::unique_ptr<QObject> hideTyping()
{
    termios before{};
    if (::tcgetattr(STDIN_FILENO, &before) != 0)
        return nullptr;
    termios hidden = before;
    hidden.c_lflag = (hidden.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    if (::tcsetattr(STDIN_FILENO, TCSANOW, &hidden) != 0)
        return nullptr;
    auto guard = std::make_unique<QObject>();
    QObject::connect(guard.get(), &QObject::destroyed, [before] { ::tcsetattr(STDIN_FILENO, TCSANOW, &before); });
    return guard;
}

std::unique_ptr<QObject> readStandardInput(std::function<void(QByteArrayView)> take)
{
    std::ignore = std::signal(SIGTTIN, SIG_IGN); // A job in the background then reads an error, and is not stopped.
    auto notifier = std::make_unique<QSocketNotifier>(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(notifier.get(), &QSocketNotifier::activated, notifier.get(), [take = std::move(take)] {
        std::array<char, 4096> buffer{};
        const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        take({buffer.data(), std::max<ssize_t>(size, 0)});
    });
    return notifier;
}

} // namespace patchbay
