#pragma once

#include "core/api/commands/commands.h"
#include "core/api/values/status.h"

#include <QObject>

namespace patchbay {

/// All that has happened since the last batch. The update comes first, so a reply never arrives before its effects.
struct EventBatch
{
    std::optional<EngineLink> link{};
    std::optional<HostUpdate> update{}; ///< Must be acknowledged.
    QList<std::pair<CommandId, Progress>> progress{};
    QList<std::pair<CommandId, Result<Reply>>> replies{};
};

/// A client's connection to an engine, wherever that runs. It sends a snapshot, then numbered updates, and never a
/// second before the first is acknowledged. It answers each command once. Lives on a thread that is not the window's.
class EngineConnection : public QObject
{
    Q_OBJECT
public:
    virtual void submit(CommandId id, const Command &command) = 0;
    virtual void cancel(CommandId id) = 0;
    /// For the session of that OpenSession. It is dropped if that has ended.
    virtual void relay(CommandId id, const SessionFrame &frame) = 0;
    /// The client is ready for the next update, which is a snapshot if it lost track.
    virtual void acknowledge(bool inStep) = 0;
    /// Later emits closed(), within a deadline, once the edits that were submitted are safe.
    virtual void close() = 0;

signals:
    void delivered(const patchbay::EventBatch &batch);
    void framed(patchbay::CommandId id, const patchbay::SessionFrame &frame);
    void closed();
};

} // namespace patchbay
