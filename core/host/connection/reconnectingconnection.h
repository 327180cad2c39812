#pragma once

#include "core/host/connection/engineconnection.h"

#include <deque>

namespace patchbay {

/// Stands for one line after another. Between two, it holds commands back, or refuses them if its link has an obstacle.
class SwitchingLine : public EngineLine
{
    Q_OBJECT

public:
    void submit(CommandId id, const Command &command) override;
    void cancel(CommandId id) override;
    void acknowledge(bool inStep) override;
    void close() override;

protected:
    /// The line must last until dropLine().
    void adopt(EngineLine &line, const EngineLink &link);
    void dropLine() { m_line = nullptr; }
    bool hasLine() const { return m_line != nullptr; }

    const EngineLink &link() const { return m_link; }
    void setLink(const EngineLink &link);
    void answer(CommandId id, const Result<Reply> &reply);

private:
    void passOn(Delivery delivery);

    EngineLink m_link;
    EngineLine *m_line = nullptr;
    std::deque<std::pair<CommandId, Command>> m_held;
    bool m_closing = false;
};

} // namespace patchbay
