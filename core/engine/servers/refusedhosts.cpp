#include "core/engine/servers/refusedhosts.h"

#include "core/base/limits.h"
#include "core/config/sandbox/hostrule.h"
#include "core/sandbox/refusal.h"

namespace patchbay {

bool RefusedHosts::read(const QString &line)
{
    const QString host = refusedHostIn(line);
    if (host.isEmpty() || m_seen.contains(host) || m_seen.size() == limits::sandboxRefusals)
        return false;
    m_seen.append(host);
    m_open.append(host);
    return true;
}

void RefusedHosts::dismiss(const QString &host)
{
    m_open.removeAll(host);
}

QStringList RefusedHosts::under(const SandboxPolicy &policy) const
{
    QStringList hosts = policy.anyHost ? QStringList() : m_open;
    for (const QString &text : hosts.isEmpty() ? QStringList() : policy.hosts) {
        const Result<HostRule> allowed = HostRule::parse(text);
        hosts.removeIf([&](const QString &host) {
            const HostRule refused = *HostRule::parse(host);
            return allowed && allowed->matches(refused.host()) && allowed->ports().contains(refused.ports().first());
        });
    }
    return hosts;
}

} // namespace patchbay
