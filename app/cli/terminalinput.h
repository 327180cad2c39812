#pragma once

#include "core/base/bytes/linesplitter.h"
#include "core/platform/standardstreams.h"

#include <QObject>

namespace patchbay {

/// Reads stdin line by line without blocking, and only while it is asked to.
class InputLines : public QObject
{
    Q_OBJECT
public:
    explicit InputLines(QObject *parent);

    /// Later emits lineRead() or ended(), once.
    void readLine();
    void stopReading();

signals:
    void lineRead(const QString &line);
    void ended();

private:
    void take(QByteArrayView bytes);
    void deliver();

    std::unique_ptr<QObject> m_reader;
    LineSplitter m_splitter;
    QStringList m_lines;
    bool m_wanted = false;
    bool m_ended = false;
};

/// Puts the question on stderr. Anything but a yes, the end of input too, is a no.
void askYesOrNo(const QString &question, QObject *context, const std::function<void(bool)> &done);

} // namespace patchbay
