#include "core/host/connection/reconnectingconnection.h"

#include "core/base/limits.h"

namespace patchbay {

void ReconnectingConnection::submit(CommandId id, const Command &command)
{
    const std::optional<Error> blockingError = m_link.blockingError();
    if (m_connection)
        m_connection->submit(id, command);
    else if (blockingError && isEdit(command))
        answer(id, Error{blockingError->kind, Message::tr("Nothing was changed. %1").arg(blockingError->message),
                         blockingError->detail});
    else if (blockingError)
        answer(id, *blockingError);
    else if (std::ssize(m_held) == limits::pendingRequests)
        answer(id, Error{ErrorKind::OverLimit,
                         Message::tr("Too many commands are waiting for the engine. Try again in a moment.")});
    else
        m_held.emplace_back(id, command);
}

void ReconnectingConnection::cancel(CommandId id)
{
    if (m_connection)
        m_connection->cancel(id);
    else if (std::erase_if(m_held, [id](const auto &held) { return held.first == id && !isEdit(held.second); }) > 0)
        answer(id, Error{ErrorKind::Cancelled, Message::tr("Cancelled.")});
}

void ReconnectingConnection::relay(CommandId id, const SessionFrame &frame)
{
    if (m_connection)
        m_connection->relay(id, frame);
}

void ReconnectingConnection::acknowledge(bool inStep)
{
    if (m_connection)
        m_connection->acknowledge(inStep);
}

void ReconnectingConnection::close()
{
    m_closing = true;
    if (m_connection)
        m_connection->close();
    else if (m_held.empty()) // Otherwise a last click is still saved.
        emit closed();
}

void ReconnectingConnection::adopt(EngineConnection &connection, const EngineLink &link)
{
    m_connection = &connection;
    connect(&connection, &EngineConnection::delivered, this, &ReconnectingConnection::passOn);
    connect(&connection, &EngineConnection::framed, this, &EngineConnection::framed);
    connect(&connection, &EngineConnection::closed, this, &EngineConnection::closed);
    setLink(link);
}

void ReconnectingConnection::setLink(const EngineLink &link)
{
    m_link = link;
    emit delivered({.link = link});
    if (!m_connection && !link.blockingError())
        return;
    for (const auto &[id, command] : std::exchange(m_held, {}))
        submit(id, command);
    if (m_closing)
        close();
}

/// The other end knows how it reaches its engine, but not how we reach the other end.
void ReconnectingConnection::passOn(EventBatch batch)
{
    if (batch.link) {
        batch.link->ssh = m_link.ssh;
        m_link = *batch.link;
    }
    emit delivered(batch);
}

void ReconnectingConnection::answer(CommandId id, const Result<Reply> &reply)
{
    emit delivered({.replies = {{id, reply}}});
}

} // namespace patchbay
