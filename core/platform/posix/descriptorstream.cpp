#include "core/platform/posix/descriptorstream.h"

#include <array>
#include <cerrno>
#include <sys/socket.h>
#include <unistd.h>

namespace patchbay {

namespace {

bool mayWorkLater()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

DescriptorStream::DescriptorStream(int input, int output)
    : m_readable(input, QSocketNotifier::Read)
    , m_writable(output, QSocketNotifier::Write)
    , m_isSocket(input == output)
{
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &DescriptorStream::readInput);
    connect(&m_writable, &QSocketNotifier::activated, this, &DescriptorStream::writeOutput);
    open(ReadWrite | Unbuffered);
}

void DescriptorStream::stopWatching()
{
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
}

qint64 DescriptorStream::readData(char *data, qint64 maxSize)
{
    const qint64 size = std::min<qint64>(maxSize, m_input.size());
    std::copy_n(m_input.constData(), size, data);
    m_input.remove(0, size);
    return size;
}

qint64 DescriptorStream::writeData(const char *data, qint64 size)
{
    const qsizetype done = m_output.isEmpty() ? writeSome({data, size}) : 0;
    if (done < size) {
        m_output.append(data + done, size - done);
        m_writable.setEnabled(true);
    }
    return size;
}

void DescriptorStream::readInput()
{
    std::array<char, 65536> buffer;
    const ssize_t size = ::read(int(m_readable.socket()), buffer.data(), buffer.size());
    if (size > 0) {
        m_input.append(buffer.data(), size);
        emit readyRead();
    } else if (size == 0 || !mayWorkLater()) {
        m_readable.setEnabled(false);
        emit readChannelFinished();
    }
}

/// What nobody is left to read is dropped.
qsizetype DescriptorStream::writeSome(QByteArrayView bytes)
{
    const auto descriptor = int(m_writable.socket());
    const ssize_t size = m_isSocket ? ::send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL)
                                    : ::write(descriptor, bytes.data(), bytes.size());
    return size >= 0 ? size : mayWorkLater() ? 0 : bytes.size();
}

void DescriptorStream::writeOutput()
{
    const qsizetype done = writeSome(m_output);
    m_output.remove(0, done);
    if (m_output.isEmpty())
        m_output.clear();
    m_writable.setEnabled(!m_output.isEmpty());
    emit bytesWritten(done);
}

} // namespace patchbay
