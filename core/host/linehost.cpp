#include "core/host/linehost.h"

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

InlineHost::InlineHost(std::unique_ptr<EngineLine> line)
    : LineHost(nullptr)
    , m_line(std::move(line))
{
    setLink({EngineLink::Kind::Private});
    connect(m_line.get(), &EngineLine::delivered, this, &InlineHost::receive, Qt::QueuedConnection);
}

} // namespace patchbay
