#pragma once

#include "core/base/clock.h"
#include "core/config/env/environment.h"
#include "core/platform/orphanreaper.h"

#include <QProcess>

namespace patchbay {

/// Asks the user's login shell for its variables, so that a start from a launcher sees what a terminal sees.
class LoginShell : public QObject
{
    Q_OBJECT

public:
    LoginShell(OrphanReaper &reaper, Clock &clock);
    ~LoginShell() override;

    /// Leads to answered(), within a deadline.
    void ask(const Variables &process);

signals:
    /// Empty if the shell failed or took too long.
    void answered(const patchbay::Variables &variables);

private:
    void kill();
    void readOutput();
    void finish(const Variables &variables);

    OrphanReaper &m_reaper;
    Clock &m_clock;
    qint64 m_group = 0;
    QProcess m_process;
    QByteArray m_output;
    TimerPtr m_deadline; ///< Set while the answer is awaited.
};

} // namespace patchbay
