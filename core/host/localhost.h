#pragma once

#include "core/api/host.h"
#include "core/config/home.h"

#include <QThread>

namespace patchbay {

class Subscription;
struct Delivery;

/// The Host of this machine: an engine on a thread of its own. This class is the only place where that boundary is
/// crossed, always by a queued call.
class LocalHost final : public Host
{
    Q_OBJECT

public:
    struct Options
    {
        Home home;
        Variables process;
        Caller caller;
        bool startsAll = true; ///< Otherwise a server starts when a command needs it.
    };

    explicit LocalHost(const Options &options, QObject *parent = nullptr);
    /// Blocks until edits are saved and every server has stopped, which takes seconds if one has to be killed.
    /// A window should be gone by then.
    ~LocalHost() override;

private:
    void submit(CommandId id, Command command) override;
    void cancel(CommandId id) override;
    void receive(const Delivery &delivery);
    void onEngineThread(std::function<void()> step);

    /// The part of this class that belongs to the engine's thread.
    struct EngineSide;

    QThread m_thread;
    EngineSide *m_engineSide;
};

} // namespace patchbay
