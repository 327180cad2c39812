#pragma once

#include <QSocketNotifier>

namespace patchbay {

/// Turns SIGINT, SIGTERM and SIGHUP into a Qt signal, so that the program can stop its servers before it ends.
/// Also ignores SIGPIPE. A program has one.
class TerminationSignals : public QObject
{
    Q_OBJECT

public:
    TerminationSignals();

signals:
    void received();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace patchbay
