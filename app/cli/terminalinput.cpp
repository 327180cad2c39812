#include "app/cli/terminalinput.h"

#include "app/cli/console.h"
#include "core/base/limits.h"

#include <array>
#include <csignal>
#include <unistd.h>

namespace patchbay {

InputLines::InputLines(QObject *parent)
    : QObject(parent)
    , m_notifier(STDIN_FILENO, QSocketNotifier::Read)
    , m_splitter(limits::callbackBytes)
{
    std::ignore = std::signal(SIGTTIN, SIG_IGN); // A job in the background then reads an error, and is not stopped.
    m_notifier.setEnabled(false);
    connect(&m_notifier, &QSocketNotifier::activated, this, &InputLines::readAvailable);
}

bool InputLines::isTerminal()
{
    return isatty(STDIN_FILENO) == 1;
}

void InputLines::readLine()
{
    m_wanted = true;
    QMetaObject::invokeMethod(this, &InputLines::deliver, Qt::QueuedConnection);
}

void InputLines::stopReading()
{
    m_wanted = false;
    m_notifier.setEnabled(false);
}

void InputLines::readAvailable()
{
    std::array<char, 4096> buffer{};
    const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    m_ended = size <= 0;
    for (const LineSplitter::Line &line :
         m_splitter.feed(m_ended ? QByteArrayView("\n") : QByteArrayView(buffer.data(), size))) {
        if (!m_ended || !line.bytes.isEmpty())
            m_lines.append(QString::fromUtf8(line.bytes));
    }
    deliver();
}

void InputLines::deliver()
{
    if (!m_wanted)
        return;
    if (m_lines.isEmpty() && !m_ended) {
        m_notifier.setEnabled(true);
        return;
    }
    stopReading();
    if (m_lines.isEmpty())
        emit ended();
    else
        emit lineRead(m_lines.takeFirst());
}

void askYesOrNo(const QString &question, QObject *context, const std::function<void(bool)> &done)
{
    console::note(question + " [y/N]");
    auto *input = new InputLines(context);
    const auto answer = [input, done](const QString &line) {
        input->deleteLater();
        done(QStringList{"y", "yes"}.contains(line.trimmed(), Qt::CaseInsensitive));
    };
    QObject::connect(input, &InputLines::lineRead, context, answer);
    QObject::connect(input, &InputLines::ended, context, [answer] { answer({}); });
    input->readLine();
}

} // namespace patchbay
