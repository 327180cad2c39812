#pragma once

#include "core/host/connection/connectedhost.h"

#include <QThread>

namespace patchbay {

/// A Host whose connection runs on a thread of its own. This class is the only place where that boundary is crossed,
/// always by a queued call.
class ThreadedHost final : public ConnectedHost
{
    Q_OBJECT
public:
    /// `makeConnection` runs on that thread. `link` holds until the connection reports its own.
    ThreadedHost(std::function<std::unique_ptr<EngineConnection>()> makeConnection, const EngineLink &link);
    /// Blocks until the connection has closed. With an engine of its own, that takes seconds if a server has to be
    /// killed; a window should be gone by then.
    ~ThreadedHost() override;

    /// Closes the connection without waiting for it.
    void closeAndDeleteLater();

private:
    void withConnection(std::function<void(EngineConnection &)> step) override;

    /// The part of this class that belongs to the other thread.
    struct Worker;

    QThread m_thread;
    Worker *m_worker; ///< Null once the connection has been told to close.
};

} // namespace patchbay
