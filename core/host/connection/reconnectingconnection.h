#pragma once

#include "core/host/connection/engineconnection.h"

#include <deque>

namespace patchbay {

/// Stands for one connection after another. Between two, it holds commands back, or refuses them if its link has a
/// blocking error.
class ReconnectingConnection : public EngineConnection
{
    Q_OBJECT

public:
    void submit(CommandId id, const Command &command) override;
    void cancel(CommandId id) override;
    void relay(CommandId id, const SessionFrame &frame) override;
    void acknowledge(bool inStep) override;
    void close() override;

protected:
    /// The connection must last until dropConnection().
    void adopt(EngineConnection &connection, const EngineLink &link);
    void dropConnection() { m_connection = nullptr; }
    bool hasConnection() const { return m_connection != nullptr; }

    const EngineLink &link() const { return m_link; }
    void setLink(const EngineLink &link);
    void answer(CommandId id, const Result<Reply> &reply);

private:
    void passOn(EventBatch batch);

    EngineLink m_link;
    EngineConnection *m_connection = nullptr;
    std::deque<std::pair<CommandId, Command>> m_held;
    bool m_closing = false;
};

} // namespace patchbay
