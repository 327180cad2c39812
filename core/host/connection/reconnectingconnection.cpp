#include "core/host/connection/reconnectingconnection.h"

#include "core/base/limits.h"

namespace patchbay {

void SwitchingLine::submit(CommandId id, const Command &command)
{
    const std::optional<Error> obstacle = m_link.obstacle();
    if (m_line)
        m_line->submit(id, command);
    else if (obstacle && isEdit(command))
        answer(id,
               Error{obstacle->kind, Message::tr("Nothing was changed. %1").arg(obstacle->message), obstacle->detail});
    else if (obstacle)
        answer(id, *obstacle);
    else if (std::ssize(m_held) == limits::pendingRequests)
        answer(id, Error{ErrorKind::OverLimit,
                         Message::tr("Too many commands are waiting for the engine. Try again in a moment.")});
    else
        m_held.emplace_back(id, command);
}

void SwitchingLine::cancel(CommandId id)
{
    if (m_line)
        m_line->cancel(id);
    else if (std::erase_if(m_held, [id](const auto &held) { return held.first == id && !isEdit(held.second); }) > 0)
        answer(id, Error{ErrorKind::Cancelled, Message::tr("Cancelled.")});
}

void SwitchingLine::acknowledge(bool inStep)
{
    if (m_line)
        m_line->acknowledge(inStep);
}

void SwitchingLine::close()
{
    m_closing = true;
    if (m_line)
        m_line->close();
    else if (m_held.empty()) // Otherwise a last click is still saved.
        emit closed();
}

void SwitchingLine::adopt(EngineLine &line, const EngineLink &link)
{
    m_line = &line;
    connect(&line, &EngineLine::delivered, this, &SwitchingLine::passOn);
    connect(&line, &EngineLine::closed, this, &EngineLine::closed);
    setLink(link);
}

void SwitchingLine::setLink(const EngineLink &link)
{
    m_link = link;
    emit delivered({.link = link});
    if (!m_line && !link.obstacle())
        return;
    for (const auto &[id, command] : std::exchange(m_held, {}))
        submit(id, command);
    if (m_closing)
        close();
}

/// The other end knows how it reaches its engine, but not how we reach the other end.
void SwitchingLine::passOn(Delivery delivery)
{
    if (delivery.link) {
        delivery.link->ssh = m_link.ssh;
        m_link = *delivery.link;
    }
    emit delivered(delivery);
}

void SwitchingLine::answer(CommandId id, const Result<Reply> &reply)
{
    emit delivered({.replies = {{id, reply}}});
}

} // namespace patchbay
