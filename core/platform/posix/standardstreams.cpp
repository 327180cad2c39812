#include "core/platform/standardstreams.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace patchbay {

namespace {

bool mayWorkLater()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

StandardStreams::StandardStreams()
    : m_inputFlags(::fcntl(STDIN_FILENO, F_GETFL))
    , m_outputFlags(::fcntl(STDOUT_FILENO, F_GETFL))
    , m_readable(STDIN_FILENO, QSocketNotifier::Read)
    , m_writable(STDOUT_FILENO, QSocketNotifier::Write)
{
    ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags | O_NONBLOCK);
    ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags | O_NONBLOCK);
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &StandardStreams::readInput);
    connect(&m_writable, &QSocketNotifier::activated, this, &StandardStreams::writeOutput);
    open(ReadWrite | Unbuffered);
}

/// A terminal is shared with the shell, which expects it as it was.
StandardStreams::~StandardStreams()
{
    ::fcntl(STDOUT_FILENO, F_SETFL, m_outputFlags);
    ::fcntl(STDIN_FILENO, F_SETFL, m_inputFlags);
}

void StandardStreams::readInput()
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

qint64 StandardStreams::readData(char *data, qint64 maxSize)
{
    const qint64 size = std::min<qint64>(maxSize, m_input.size());
    std::copy_n(m_input.constData(), size, data);
    m_input.remove(0, size);
    return size;
}

qint64 StandardStreams::writeData(const char *data, qint64 size)
{
    m_output.append(data, size);
    if (!m_writable.isEnabled())
        writeOutput();
    return size;
}

/// What nobody is left to read is dropped.
void StandardStreams::writeOutput()
{
    const ssize_t size = ::write(STDOUT_FILENO, m_output.constData(), m_output.size());
    const qsizetype done = size >= 0 ? size : mayWorkLater() ? 0 : m_output.size();
    m_output.remove(0, done);
    if (m_output.isEmpty())
        m_output.clear();
    m_writable.setEnabled(!m_output.isEmpty());
    emit bytesWritten(done);
}

} // namespace patchbay
