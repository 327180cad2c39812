#pragma once

#include "core/api/commands/callcommands.h"
#include "core/base/redactor.h"
#include "core/config/store/settingsfile.h"
#include "core/engine/records/calldatabase.h"
#include "core/mcp/protocol/relayedcall.h"
#include "core/storage/filewatcher.h"

namespace patchbay {

/// Notes each call as it ends, and has the worker pool write them in batches, so that no call waits for the disk.
class CallHistory : public QObject
{
    Q_OBJECT

public:
    struct Call
    {
        CallRecord record; ///< Its outcome and cause come from the result.
        Redactor redactor;
        QByteArray arguments;
    };

    CallHistory(const QString &ownFolder, Clock &clock);
    ~CallHistory() override;

    const CallDatabase &file() const { return m_file; }
    quint64 revision() const { return m_revision; }
    const Message &problem() const { return m_problem; }

    /// Switching payloads off erases those that were kept. A settings file that went missing does not.
    void follow(const Settings &settings);
    bool keepsPayloads() const { return m_keepsPayloads; }
    void add(Call call, const Result<RelayedReply> &reply);

signals:
    void changed();

private:
    struct Ended
    {
        Call call;
        QByteArray result;
    };

    static CallDatabase::Entry entryOf(const Ended &ended);
    void scheduleWrite();
    void write();

    CallDatabase m_file;
    Clock &m_clock;
    FileWatcher m_watcher; ///< A private engine writes the same file.
    QList<Ended> m_unwritten;
    bool m_keepsPayloads = false;
    bool m_mayHoldPayloads = false;
    bool m_mustForgetPayloads = false;
    TimerPtr m_nextWrite; ///< Stays set until that write is done.

    quint64 m_revision = 0;
    Message m_problem;
};

} // namespace patchbay
