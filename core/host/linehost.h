#pragma once

#include "core/api/host.h"
#include "core/host/engineline.h"

namespace patchbay {

/// A Host that is fed by an EngineLine.
class LineHost : public Host
{
    Q_OBJECT

protected:
    using Host::Host;

    /// Runs `step` where the line lives.
    virtual void onLine(std::function<void(EngineLine &)> step) = 0;
    /// Must come from the event loop, never from within onLine().
    void receive(const Delivery &delivery);

private:
    void submit(CommandId id, Command command) override;
    void cancel(CommandId id) override;
};

/// A Host on the line's own thread.
class InlineHost final : public LineHost
{
    Q_OBJECT

public:
    explicit InlineHost(std::unique_ptr<EngineLine> line);

private:
    void onLine(std::function<void(EngineLine &)> step) override { step(*m_line); }

    std::unique_ptr<EngineLine> m_line;
};

} // namespace patchbay
