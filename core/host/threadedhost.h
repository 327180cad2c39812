#pragma once

#include "core/api/host.h"
#include "core/host/engineline.h"

#include <QThread>

namespace patchbay {

/// A Host whose line runs on a thread of its own. This class is the only place where that boundary is crossed, always
/// by a queued call.
class ThreadedHost : public Host
{
    Q_OBJECT
public:
    /// Blocks until the line has closed. With an engine of its own, that takes seconds if a server has to be killed;
    /// a window should be gone by then.
    ~ThreadedHost() override;

    /// Closes the line without waiting for it.
    void closeAndDeleteLater();

protected:
    /// `makeLine` runs on that thread.
    ThreadedHost(std::function<std::unique_ptr<EngineLine>()> makeLine, QObject *parent);

private:
    void submit(CommandId id, Command command) override;
    void cancel(CommandId id) override;
    void receive(const Delivery &delivery);
    void onLine(std::function<void(EngineLine &)> step);

    /// The part of this class that belongs to the other thread.
    struct FarSide;

    QThread m_thread;
    FarSide *m_farSide; ///< Null once the line has been told to close.
};

} // namespace patchbay
