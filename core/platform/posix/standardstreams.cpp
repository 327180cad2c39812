#include "core/platform/standardstreams.h"

#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace patchbay {

namespace {

bool mayWorkLater()
{
    return errno == EAGAIN || errno == EINTR;
}

class StandardStreams final : public QIODevice
{
public:
    StandardStreams()
    {
        ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags | O_NONBLOCK);
        ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags | O_NONBLOCK);
        m_writable.setEnabled(false);
        connect(&m_readable, &QSocketNotifier::activated, this, &StandardStreams::readInput);
        connect(&m_writable, &QSocketNotifier::activated, this, &StandardStreams::writeOutput);
        open(ReadWrite | Unbuffered);
    }

    /// A terminal is shared with the shell, which expects it as it was.
    ~StandardStreams() override
    {
        ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags);
        ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_input.size() + QIODevice::bytesAvailable(); }
    qint64 bytesToWrite() const override { return m_output.size(); }

private:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_input.size());
        std::copy_n(m_input.constData(), size, data);
        m_input.remove(0, size);
        return size;
    }

    qint64 writeData(const char *data, qint64 size) override
    {
        m_output.append(data, size);
        if (!m_writable.isEnabled())
            writeOutput();
        return size;
    }

    void readInput()
    {
        std::array<char, 65536> buffer;
        const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size > 0) {
            m_input.append(buffer.data(), size);
            emit readyRead();
        } else if (size == 0 || !mayWorkLater()) {
            m_readable.setEnabled(false);
            emit readChannelFinished();
        }
    }

    /// What nobody is left to read is dropped.
    void writeOutput()
    {
        const ssize_t size = ::write(STDOUT_FILENO, m_output.constData(), m_output.size());
        const qsizetype done = size >= 0 ? size : mayWorkLater() ? 0 : m_output.size();
        m_output.remove(0, done);
        if (m_output.isEmpty())
            m_output.clear();
        m_writable.setEnabled(!m_output.isEmpty());
        emit bytesWritten(done);
    }

    int m_inputFlags = ::fcntl(STDIN_FILENO, F_GETFL);
    int m_outputFlags = ::fcntl(STDOUT_FILENO, F_GETFL);
    QSocketNotifier m_readable{STDIN_FILENO, QSocketNotifier::Read};
    QSocketNotifier m_writable{STDOUT_FILENO, QSocketNotifier::Write};
    QByteArray m_input;
    QByteArray m_output;
};

} // namespace

std::unique_ptr<QIODevice> openStandardStreams()
{
    return std::make_unique<StandardStreams>();
}

bool isInputATerminal()
{
    return ::isatty(STDIN_FILENO) == 1;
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
