#include "ui/welcome/nextstepbanner.h"

#include "ui/agents/connectdialog.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

NextStepBanner::NextStepBanner(ConnectionStore &store)
    : Banner("nextStep", Strip())
    , m_store(store)
    , m_connect(new LinkButton("nextStepConnect", {}))
{
    QPushButton *dismiss = iconButton("nextStepDismiss", "close", tr("Dismiss"));
    addButton(m_connect);
    addButton(dismiss);
    connect(m_connect, &QPushButton::clicked, this, [this] {
        if (const QList<AgentConnection> found = m_store.installed(); found.size() == 1)
            (new ConnectDialog(m_store, found.first().agent, ConnectDialog::Action::Connect, window()))->open();
        else
            emit agentsWanted();
    });
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_isDismissed = true;
        refresh();
    });
    connect(&store, &ConnectionStore::changed, this, &NextStepBanner::refresh);
    connect(&store.servers().host(), &Host::configChanged, this, &NextStepBanner::refresh);
    connect(&store.servers().host(), &Host::agentsChanged, this, &NextStepBanner::refresh);
}

void NextStepBanner::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    refresh();
}

void NextStepBanner::refresh()
{
    using enum AgentConnection::State;
    const Host &host = m_store.servers().host();
    const QList<AgentConnection> found = m_store.installed();
    const bool isUnused = std::ranges::none_of(found, &AgentConnection::hasEntry) && host.agents().agents.isEmpty()
                          && host.config().agents.accesses.isEmpty() && !m_store.hasHermes();
    const auto awaited = std::ranges::find(found, NeedsRestart, &AgentConnection::state);
    const auto connected = std::ranges::find(found, Connected, &AgentConnection::state);

    m_connect->setVisible(isUnused);
    if (!m_isWanted || m_isDismissed || found.isEmpty() || host.config().serverNames.isEmpty()) {
        setMessage(Tone::Neutral, {});
    } else if (isUnused) {
        m_hasOffered = true;
        m_connect->setText(found.size() == 1 ? tr("Connect %1…").arg(agentTitle(found.first().agent))
                                             : tr("Choose an agent"));
        setMessage(Tone::Busy, tr("No agent uses these servers yet."));
    } else if (m_hasOffered && awaited != found.end()) {
        setMessage(Tone::Busy, tr("Start or restart %1 to finish connecting.").arg(agentTitle(awaited->agent)));
    } else {
        setMessage(Tone::Good, m_hasOffered && connected != found.end()
                                   ? tr("%1 has connected.").arg(agentTitle(connected->agent))
                                   : QString());
    }
}

} // namespace patchbay
