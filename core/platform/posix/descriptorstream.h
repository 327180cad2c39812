#pragma once

#include <QIODevice>
#include <QSocketNotifier>

namespace patchbay {

/// Descriptors that do not block, as one open device. A write goes out at once if it can, and a read takes one system
/// call. It does not close them.
class DescriptorStream : public QIODevice
{
public:
    DescriptorStream(int input, int output);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_input.size() + QIODevice::bytesAvailable(); }
    qint64 bytesToWrite() const override { return m_output.size(); }

protected:
    /// Before the descriptors are closed.
    void stopWatching();

private:
    qint64 readData(char *data, qint64 maxSize) override;
    qint64 writeData(const char *data, qint64 size) override;
    void readInput();
    qsizetype writeSome(QByteArrayView bytes);
    void writeOutput();

    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    const bool m_isSocket;
    QByteArray m_input;
    QByteArray m_output;
};

} // namespace patchbay
