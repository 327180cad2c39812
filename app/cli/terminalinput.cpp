#include "app/cli/terminalinput.h"

#include "app/cli/console.h"
#include "core/base/limits.h"

namespace patchbay {

InputLines::InputLines(QObject *parent)
    : QObject(parent)

    , m_splitter(limits::callbackBytes)
{}

void InputLines::readLine()
{
    m_wanted = true;
    QMetaObject::invokeMethod(this, &InputLines::deliver, Qt::QueuedConnection);
}

void InputLines::stopReading()
{
    m_wanted = false;
    m_reader.reset();
}

void InputLines::take(QByteArrayView bytes)
{
    m_ended = bytes.isEmpty();
    for (const LineSplitter::Line &line : m_splitter.feed(m_ended ? QByteArrayView("\n") : bytes)) {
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
        if (!m_reader)
            m_reader = readStandardInput(std::bind_front(&InputLines::take, this));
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
