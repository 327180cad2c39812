#include "models/servers/failurenotifier.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "models/servers/servertablemodel.h"

namespace patchbay {

using namespace std::chrono_literals;

FailureNotifier::FailureNotifier(const ServerStore &store, Clock &clock, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_clock(clock)
{
    connect(&store, &ServerStore::serverChanged, this, &FailureNotifier::follow);
    connect(&store, &ServerStore::namesChanged, this, [this] {
        std::erase_if(m_announced, [this](const auto &spell) { return !m_store.find(spell.first); });
        for (const QString &name : m_store.names())
            follow(name);
    });
}

void FailureNotifier::follow(const QString &name)
{
    const ServerStatus &status = m_store.find(name)->status;
    const bool isFailing = status.enabled && status.needsAttention();
    const bool works = !isFailing && isSettled(status.state);

    if (const auto spell = m_announced.find(name); spell != m_announced.end()) {
        std::optional<Instant> &worksSince = spell->second;
        if (!status.enabled || (worksSince && m_clock.since(*worksSince) >= 1min))
            m_announced.erase(spell);
        else
            worksSince = works ? std::optional(worksSince.value_or(m_clock.now())) : std::nullopt;
    }

    if (works || !status.enabled) {
        m_unannounced.remove(name);
    } else if (isFailing && !m_announced.contains(name)) {
        m_unannounced.insert(name, status);
        if (!m_batchTimer)
            m_batchTimer = m_clock.after(5s, [this] { announce(); });
    }
}

void FailureNotifier::announce()
{
    m_batchTimer.reset();
    QList<ServerStatus> servers = std::exchange(m_unannounced, {}).values();
    servers.removeIf([this](const ServerStatus &status) { return !m_store.find(status.name); });
    if (servers.isEmpty())
        return;

    QStringList names;
    for (const ServerStatus &status : std::as_const(servers)) {
        m_announced[status.name] = std::nullopt;
        names.append(status.name);
    }
    const ServerStatus &first = servers.constFirst();
    const QString title =
        servers.size() > 1
            ? tr("%Ln server(s) need attention", nullptr, int(servers.size()))
            : (first.wantsSignIn() ? tr("%1 needs you to sign in") : tr("%1 failed")).arg(excerpt(first.name, 60));
    emit alerted(Format::onMachine(title, m_store.host()),
                 excerpt(servers.size() > 1 ? names.join(", ") : ServerTableModel::secondLine(first), 200), first.name);
}

} // namespace patchbay
