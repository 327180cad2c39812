#include "ui/agents/connectionbanner.h"

#include "ui/agents/connectdialog.h"

namespace patchbay {

ConnectionBanner::ConnectionBanner(ConnectionStore &store)
    : Banner("agentConnection", {space::page, space::medium, space::page, 0})
    , m_store(store)
    , m_connect(pushButton("connectAgent", {}))
    , m_adopt(pushButton("adoptAgentServers", tr("Move…")))
    , m_checkAgain(pushButton("checkAgentAgain", tr("Check again")))
{
    addButton(m_connect);
    addButton(m_adopt);
    addButton(m_checkAgain);
    connect(m_checkAgain, &QPushButton::clicked, &store, &ConnectionStore::refresh);
    for (QPushButton *button : {m_connect, m_adopt}) {
        const auto action = button == m_adopt ? ConnectDialog::Action::Adopt : ConnectDialog::Action::Connect;
        connect(button, &QPushButton::clicked, this,
                [this, action] { (new ConnectDialog(m_store, m_agent, action, parentWidget()))->open(); });
    }
    connect(&store, &ConnectionStore::changed, this, &ConnectionBanner::refresh);
}

void ConnectionBanner::showAgent(const QString &agent)
{
    m_agent = agent;
    refresh();
}

void ConnectionBanner::refresh()
{
    using enum AgentConnection::State;
    const AgentConnection *known = m_store.find(m_agent);
    if (!known) {
        setMessage(Tone::Neutral, {});
        return;
    }
    const QString title = agentTitle(m_agent);
    const bool isInUse = known->hasEntry() && known->problem.isEmpty();
    m_connect->setText(known->state == Broken ? tr("Repair…") : tr("Connect…"));
    m_connect->setVisible(known->state == Broken || (known->state == NotConnected && known->problem.isEmpty()));
    m_adopt->setVisible(isInUse && known->ownServers > 0);
    m_checkAgain->setVisible(!known->hasEntry() && !known->problem.isEmpty());
    if (!known->problem.isEmpty())
        setMessage(Tone::Error, known->problem.toString());
    else if (known->state == NotConnected)
        setMessage(Tone::Busy, tr("Patchbay is not in the config of %1 yet.").arg(title));
    else if (known->sharedServers > 0)
        setMessage(Tone::Attention,
                   tr("This agent runs %Ln server(s) that Patchbay also runs.", nullptr, int(known->sharedServers)));
    else if (known->state == NeedsRestart)
        setMessage(Tone::Busy, tr("Start or restart %1 to finish connecting.").arg(title));
    else if (known->ownServers > 0)
        setMessage(Tone::Neutral,
                   tr("This agent also has %Ln server(s) outside Patchbay.", nullptr, int(known->ownServers)));
    else
        setMessage(Tone::Neutral, {});
}

} // namespace patchbay
