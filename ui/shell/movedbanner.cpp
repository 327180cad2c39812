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
}

void MovedBanner::refresh()
{
    QStringList lines;
    if (!m_store.staleAgents().isEmpty())
        lines.append(tr("Agents: %1").arg(agentTitles(m_store.staleAgents())));
    if (!m_store.staleSandboxes().isEmpty())
        lines.append(tr("Sandboxed servers: %1").arg(excerpt(m_store.staleSandboxes().join(", "), 200)));
    if (!lines.isEmpty())
        lines.prepend(tr(
            "Patchbay has moved, and these still look for it in its old place. Repairing writes the new path into their configs."));
    setMessage(Tone::Attention, m_isDismissed ? QString() : lines.join(u'\n'));
}

void MovedBanner::repair()
{
    for (const QString &agent : m_store.staleAgents())
        m_store.servers().send(ConnectAgent{agent});
    for (const QString &server : m_store.staleSandboxes())
        m_store.servers().send(ChangeSandbox{server});
}

} // namespace patchbay
