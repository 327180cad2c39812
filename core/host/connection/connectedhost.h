#pragma once

#include "core/api/host.h"
#include "core/host/connection/engineconnection.h"

#include <deque>

namespace patchbay {

/// A Host that is fed by an EngineLine.
class LineHost : public Host
{
    Q_OBJECT

protected:
    using Host::Host;

    /// Runs `step` where the line lives.
    virtual void onLine(std::function<void(EngineLine &)> step) = 0;
    /// Never from within onLine().
    void receive(const Delivery &delivery);

private:
    void submit(CommandId id, Command command) override;
    void cancel(CommandId id) override;
};

/// A Host on the line's own thread.
class InlineHost : public LineHost
{
    Q_OBJECT

public:
    InlineHost(std::unique_ptr<EngineLine> line, const EngineLink &link = {EngineLink::Kind::Private});

protected:
    EngineLine &line() const { return *m_line; }

private:
    void onLine(std::function<void(EngineLine &)> step) override;
    void take(const Delivery &delivery);
    void receiveWaiting();

    std::deque<Delivery> m_waiting;
    bool m_isBusy = false;
    std::unique_ptr<EngineLine> m_line;
};

} // namespace patchbay
