#include "models/common/callcounts.h"

namespace patchbay {

CallCounts::CallCounts(Host &host)
    : m_host(host)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &CallCounts::countIfDue);
    connect(&host, &Host::agentsChanged, this, &CallCounts::countIfDue);
    connect(&host, &Host::linkChanged, this, [this] { m_countedRevision.reset(); });
    countIfDue();
}

void CallCounts::countIfDue()
{
    using namespace std::chrono_literals;
    const quint64 revision = m_host.agents().historyRevision;
    if (m_pause.isActive() || std::exchange(m_countedRevision, revision) == revision)
        return;
    m_pause.start(1min);
    m_host.send(CountCalls{}, this, [this](const Result<QList<ToolUse>> &uses) {
        m_pause.start(2s);
        if (!uses)
            return; // The Activity page says why.
        m_calls.clear();
        for (const ToolUse &use : *uses)
            m_calls.insert({use.server, use.tool}, use.calls);
        emit changed();
    });
}

} // namespace patchbay
