#include "core/host/connection/connectedhost.h"

#include <QScopedValueRollback>

namespace patchbay {

void LineHost::submit(CommandId id, Command command)
{
    onLine([id, command = std::move(command)](EngineLine &line) { line.submit(id, command); });
}

void LineHost::cancel(CommandId id)
{
    onLine([id](EngineLine &line) { line.cancel(id); });
}

void LineHost::receive(const Delivery &delivery)
{
    if (delivery.link)
        setLink(*delivery.link);
    const bool inStep = delivery.update && apply(*delivery.update);
    for (const auto &[id, progress] : delivery.progress)
        report(id, progress);
    for (const auto &[id, reply] : delivery.replies)
        answer(id, reply);
    if (delivery.update)
        onLine([inStep](EngineLine &line) { line.acknowledge(inStep); });
}

InlineHost::InlineHost(std::unique_ptr<EngineLine> line, const EngineLink &link)
    : LineHost(nullptr)
    , m_line(std::move(line))
{
    setLink(link);
    connect(m_line.get(), &EngineLine::delivered, this, &InlineHost::take);
}

void InlineHost::onLine(std::function<void(EngineLine &)> step)
{
    const QScopedValueRollback busy(m_isBusy, true);
    step(*m_line);
}

/// At once, which saves each call a turn of the event loop, unless the client is in the middle of something.
void InlineHost::take(const Delivery &delivery)
{
    m_waiting.push_back(delivery);
    if (m_isBusy)
        QMetaObject::invokeMethod(this, &InlineHost::receiveWaiting, Qt::QueuedConnection);
    else
        receiveWaiting();
}

void InlineHost::receiveWaiting()
{
    const QScopedValueRollback busy(m_isBusy, true);
    for (; !m_waiting.empty(); m_waiting.pop_front())
        receive(m_waiting.front());
}

} // namespace patchbay
