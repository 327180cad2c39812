#include "core/host/connection/connectedhost.h"

#include "core/base/logging.h"

#include <QScopedValueRollback>

namespace patchbay {

void ConnectedHost::submit(CommandId id, Command command)
{
    withConnection(
        [id, command = std::move(command)](EngineConnection &connection) { connection.submit(id, command); });
}

void ConnectedHost::cancel(CommandId id)
{
    withConnection([id](EngineConnection &connection) { connection.cancel(id); });
}

void ConnectedHost::receive(const EventBatch &batch)
{
    if (batch.link)
        setLink(*batch.link);
    const bool inStep = batch.update && apply(*batch.update);
    if (batch.update && !inStep)
        qCInfo(lcHost) << "An update is missing, so a snapshot is requested.";
    for (const auto &[id, progress] : batch.progress)
        report(id, progress);
    for (const auto &[id, reply] : batch.replies)
        answer(id, reply);
    if (batch.update)
        withConnection([inStep](EngineConnection &connection) { connection.acknowledge(inStep); });
}

InlineHost::InlineHost(std::unique_ptr<EngineConnection> connection, const EngineLink &link)
    : ConnectedHost(nullptr)
    , m_connection(std::move(connection))
{
    setLink(link);
    connect(m_connection.get(), &EngineConnection::delivered, this, &InlineHost::take);
}

void InlineHost::withConnection(std::function<void(EngineConnection &)> step)
{
    const QScopedValueRollback busy(m_isBusy, true);
    step(*m_connection);
}

/// At once, which saves each call a turn of the event loop, unless the client is in the middle of something.
void InlineHost::take(const EventBatch &batch)
{
    m_waiting.push_back(batch);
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
