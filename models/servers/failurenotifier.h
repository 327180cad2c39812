#pragma once

#include "models/common/serverstore.h"

namespace patchbay {

/// Decides which failures deserve a notification. A server gets one for each outage, which lasts until
/// the server has worked for a minute or is switched off, so retries and crash loops add none. Servers that fail
/// within a few seconds of each other share one, and an outage that ends as quickly gets none.
class FailureNotifier : public QObject
{
    Q_OBJECT

public:
    FailureNotifier(const ServerStore &store, Clock &clock, QObject *parent = nullptr);

signals:
    /// `server` is the first of those concerned.
    void alerted(const QString &title, const QString &text, const QString &server);

private:
    void follow(const QString &name);
    void announce();

    const ServerStore &m_store;
    Clock &m_clock;
    QMap<QString, ServerStatus> m_unannounced;             ///< As they last were in trouble.
    std::map<QString, std::optional<Instant>> m_announced; ///< Each with the time since which it has worked again.
    TimerPtr m_batchTimer;
};

} // namespace patchbay
