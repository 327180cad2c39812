#include "core/platform/standardstreams.h"

#include "core/platform/windows/win32.h"

#include <QPointer>
#include <QThread>

#include <array>

// An anonymous pipe can only be read and written by blocking, so each direction has a thread. Neither is ever joined:
// the program must be able to end while its input is silent or its output unread.
namespace patchbay {

namespace {

bool isConsole(HANDLE stream)
{
    DWORD mode = 0;
    return ::GetConsoleMode(stream, &mode);
}

/// Blocks. Empty at the end.
QByteArray readPiece()
{
    const HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD size = 0;
    if (isConsole(input)) {
        std::array<wchar_t, 4096> typed{};
        ::ReadConsoleW(input, typed.data(), DWORD(typed.size()), &size, nullptr);
        const bool isEnd = typed[0] == L'\x1a'; // Ctrl+Z
        return isEnd ? QByteArray() : QString::fromWCharArray(typed.data(), size).toUtf8();
    }
    std::array<char, 65536> buffer;
    // A pipe also hands over a write of no bytes.
    while (::ReadFile(input, buffer.data(), DWORD(buffer.size()), &size, nullptr) && size == 0
           && ::GetFileType(input) == FILE_TYPE_PIPE) {
    }
    return {buffer.data(), qsizetype(size)};
}

/// Runs jobs in order on a thread of its own, and gives their results to the thread that made it.
class BlockingWorker : public QObject
{
public:
    BlockingWorker()
    {
        auto *thread = new QThread;
        m_runner->moveToThread(thread);
        thread->start();
    }

    template<typename Work, typename Continuation>
    void run(Work work, Continuation done)
    {
        QMetaObject::invokeMethod(m_runner, [this, work, done] {
            QMetaObject::invokeMethod(this, [done, result = work()] { done(result); });
        });
    }

private:
    QObject *m_runner = new QObject;
};

/// Reads only while somebody wants input. A piece that arrives after they have gone is kept for the next.
class StandardInput
{
public:
    static StandardInput &instance()
    {
        static auto *input = new StandardInput;
        return *input;
    }

    void deliverTo(QObject *reader, std::function<void(QByteArrayView)> take)
    {
        m_reader = reader;
        m_take = std::move(take);
        QMetaObject::invokeMethod(reader, [this] { deliver(); }, Qt::QueuedConnection);
    }

private:
    void deliver()
    {
        if (m_reader && m_piece) {
            const QByteArray piece = *std::exchange(m_piece, std::nullopt);
            const auto take = m_take; // It may replace itself.
            take(piece);
            if (piece.isEmpty())
                return;
        }
        if (!m_reader || std::exchange(m_isReading, true))
            return;
        m_worker.run(readPiece, [this](const QByteArray &piece) {
            m_isReading = false;
            m_piece = piece;
            deliver();
        });
    }

    BlockingWorker m_worker;
    QPointer<QObject> m_reader;
    std::function<void(QByteArrayView)> m_take;
    std::optional<QByteArray> m_piece;
    bool m_isReading = false;
};

class StandardStreams final : public QIODevice
{
public:
    StandardStreams()
    {
        open(ReadWrite | Unbuffered);
        StandardInput::instance().deliverTo(this, [this](QByteArrayView piece) {
            m_input.append(piece);
            if (piece.isEmpty())
                emit readChannelFinished();
            else
                emit readyRead();
        });
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_input.size() + QIODevice::bytesAvailable(); }
    qint64 bytesToWrite() const override { return m_unwritten; }

private:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qsizetype size = m_input.left(maxSize).size();
        std::memcpy(data, m_input.constData(), size);
        m_input.remove(0, size);
        return size;
    }

    /// What nobody is left to read is dropped.
    qint64 writeData(const char *data, qint64 size) override
    {
        static auto *writer = new BlockingWorker;
        const auto write = [bytes = QByteArray(data, size)] {
            DWORD written = 0;
            ::WriteFile(::GetStdHandle(STD_OUTPUT_HANDLE), bytes.constData(), DWORD(bytes.size()), &written, nullptr);
            return bytes.size();
        };
        m_unwritten += size;
        writer->run(write, [self = QPointer(this)](qint64 written) {
            if (!self)
                return;
            self->m_unwritten -= written;
            emit self->bytesWritten(written);
        });
        return size;
    }

    QByteArray m_input;
    qint64 m_unwritten = 0;
};

} // namespace

std::unique_ptr<QIODevice> openStandardStreams()
{
    return std::make_unique<StandardStreams>();
}

bool hasReaderLeft()
{
    return ::GetLastError() == ERROR_NO_DATA || ::GetLastError() == ERROR_BROKEN_PIPE;
}

bool isInputATerminal()
{
    return isConsole(::GetStdHandle(STD_INPUT_HANDLE));
}

std::unique_ptr<QObject> hideTyping()
{
    const HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD before = 0;
    if (!::GetConsoleMode(input, &before) || !::SetConsoleMode(input, before & ~DWORD(ENABLE_ECHO_INPUT)))
        return nullptr;
    auto guard = std::make_unique<QObject>();
    QObject::connect(guard.get(), &QObject::destroyed, [input, before] {
        ::SetConsoleMode(input, before);
        std::fputc('\n', stderr); // The console has not shown that either.
    });
    return guard;
}

std::unique_ptr<QObject> readStandardInput(std::function<void(QByteArrayView)> take)
{
    auto reader = std::make_unique<QObject>();
    StandardInput::instance().deliverTo(reader.get(), std::move(take));
    return reader;
}

} // namespace patchbay
