#pragma once

#include <QObject>
#include <QSocketNotifier>

namespace patchbay {

/// Notices, without polling, that the machine has woken from sleep. Linux reports that as a jump of the clock, so
/// setting the clock counts too.
class WakeWatcher : public QObject
{
    Q_OBJECT
public:
    WakeWatcher();
    ~WakeWatcher() override;

signals:
    void woke();

private:
    bool arm() const;

    int m_timer;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace patchbay
