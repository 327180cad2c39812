#pragma once

#include <QIODevice>
#include <QSocketNotifier>

namespace patchbay {

/// This process's stdin and stdout as one device that never blocks. A program has one.
class StandardStreams final : public QIODevice
{
    Q_OBJECT

public:
    StandardStreams();
    ~StandardStreams() override;

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_input.size() + QIODevice::bytesAvailable(); }
    qint64 bytesToWrite() const override { return m_output.size(); }

protected:
    qint64 readData(char *data, qint64 maxSize) override;
    qint64 writeData(const char *data, qint64 size) override;

private:
    void readInput();
    void writeOutput();

    int m_inputFlags;
    int m_outputFlags;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QByteArray m_input;
    QByteArray m_output;
};

} // namespace patchbay
