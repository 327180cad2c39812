#include "core/base/bytes/outputqueue.h"

#include "core/base/limits.h"

#include <QScopedValueRollback>

namespace patchbay {

namespace {

constexpr qsizetype pieceBytes = 128 * limits::kibibyte;

} // namespace

OutputQueue::OutputQueue(QIODevice &device)
    : m_device(&device)
{
    connect(&device, &QIODevice::bytesWritten, this, &OutputQueue::feed);
}

void OutputQueue::writeLine(QByteArrayView head, const SharedBytes &body, QByteArrayView tail)
{
    if (body.size() < pieceBytes) {
        QByteArray line;
        line.reserve(head.size() + body.size() + tail.size() + 1);
        line.append(head).append(body.view()).append(tail).append('\n');
        if (m_queue.empty() && m_device && m_device->isWritable())
            m_device->write(line);
        else
            enqueue(std::move(line));
    } else {
        enqueue(head.toByteArray());
        enqueue(body);
        enqueue(tail.toByteArray().append('\n'));
    }
    feed();
}

void OutputQueue::enqueue(const SharedBytes &bytes)
{
    m_queue.push_back(bytes);
    m_queuedBytes += bytes.size();
}

void OutputQueue::feed()
{
    if (m_isFeeding)
        return;
    const QScopedValueRollback feeding(m_isFeeding, true);
    while (!m_queue.empty() && m_device && m_device->isWritable() && m_device->bytesToWrite() < pieceBytes) {
        SharedBytes &next = m_queue.front();
        const QByteArrayView piece = next.view().first(std::min(next.size(), pieceBytes));
        m_queuedBytes -= piece.size();
        m_device->write(piece.data(), piece.size());
        next = next.part(next.view().sliced(piece.size()));
        if (next.size() == 0)
            m_queue.pop_front();
    }
}

} // namespace patchbay
