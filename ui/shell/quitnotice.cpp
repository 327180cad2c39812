#include "ui/shell/quitnotice.h"

#include "core/base/text.h"
#include "models/common/format.h"

namespace patchbay {

QString QuitNotice::of(const Host &host)
{
    const QList<AgentInfo> &agents = host.agents().agents;
    if (agents.isEmpty() || host.link().obstacle())
        return {};

    QStringList names;
    for (const AgentInfo &agent : agents)
        names.append(agent.name);
    names.removeDuplicates();
    QStringList sentences{tr("%1: %2.").arg(Wording::onMachine(tr("Connected"), host), excerpt(names.join(", "), 200))};

    if (host.link().kind == EngineLink::Kind::Attached) {
        sentences.append(tr("Another process runs the servers, so the agents keep their tools."));
    } else {
        sentences.append(tr("The servers stop, and calls that are under way fail."));
        if (std::ranges::count(agents, TransportKind::Stdio, &AgentInfo::transport) > 0)
            sentences.append(tr("Agents that run “patchbay-cli serve” start them again by themselves."));
        if (std::ranges::count(agents, TransportKind::Http, &AgentInfo::transport) > 0)
            sentences.append(tr("This window’s HTTP endpoint closes until Patchbay or its daemon runs again."));
    }
    sentences.append(tr("Without the window, calls that need your approval are refused."));
    return sentences.join(u' ');
}

} // namespace patchbay
