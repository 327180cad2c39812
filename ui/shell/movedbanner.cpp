#include "ui/shell/movedbanner.h"

#include "core/base/text.h"
#include "ui/theme/metrics.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace patchbay {

MovedBanner::MovedBanner(ConnectionStore &store)
    : Banner("movedBanner", {space::page, space::section, space::page, 0})
    , m_store(store)
{
    QPushButton *repairButton = pushButton("repairPaths", tr("Repair"));
    QPushButton *dismiss = pushButton("movedDismiss", tr("Not now"));
    addButton(repairButton);
    addButton(dismiss);
    connect(repairButton, &QPushButton::clicked, this, &MovedBanner::repair);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_isDismissed = true;
        refresh();
    });
    connect(&store, &ConnectionStore::changed, this, &MovedBanner::refresh);
    connect(&store.servers(), &ServerStore::linkChanged, this, &MovedBanner::refresh);
}

void MovedBanner::refresh()
{
    QStringList lines;
    if (!m_store.staleAgents().isEmpty())
        lines.append(tr("Agents: %1").arg(agentTitles(m_store.staleAgents())));
    if (!m_store.staleSandboxes().isEmpty())
        lines.append(tr("Sandboxed servers: %1").arg(excerpt(m_store.staleSandboxes().join(", "), 200)));
    if (m_store.servers().host().link().hasMoved)
        lines.append(tr("The running engine. Repairing restarts it, which interrupts its running calls."));
    if (!lines.isEmpty())
        lines.prepend(tr("Patchbay has moved. These still use its old path:"));
    setMessage(Tone::Attention, m_isDismissed ? QString() : lines.join("\n• "));
}

void MovedBanner::repair()
{
    ServerStore &servers = m_store.servers();
    const auto writePaths = [&servers, agents = m_store.staleAgents(),
                             sandboxes = m_store.staleSandboxes()](const Status &restarted) {
        if (!restarted) {
            emit servers.failed(restarted.error());
            return;
        }
        for (const QString &agent : agents)
            servers.send(ConnectAgent{agent});
        for (const QString &server : sandboxes)
            servers.send(ChangeSandbox{server});
    };
    if (servers.host().link().hasMoved)
        servers.host().send(ReplaceEngine{}, this, writePaths);
    else
        writePaths(Done{});
}

} // namespace patchbay
