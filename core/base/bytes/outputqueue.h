#pragma once

#include "core/base/bytes/sharedbytes.h"

#include <QIODevice>
#include <QPointer>

#include <deque>

namespace patchbay {

/// Writes lines to a device. A large one is handed over piece by piece as the device takes it, so that it is never
/// copied whole and never holds up the thread.
class OutputQueue : public QObject
{
    Q_OBJECT

public:
    explicit OutputQueue(QIODevice &device);

    /// The three parts make one line. The line break is added.
    void writeLine(QByteArrayView head, const SharedBytes &body, QByteArrayView tail = {});
    /// What has yet to leave this process.
    qint64 backlog() const { return m_queuedBytes + (m_device ? m_device->bytesToWrite() : 0); }

private:
    void enqueue(const SharedBytes &bytes);
    void feed();

    QPointer<QIODevice> m_device;
    std::deque<SharedBytes> m_queue;
    qint64 m_queuedBytes = 0;
    bool m_isFeeding = false;
};

} // namespace patchbay
