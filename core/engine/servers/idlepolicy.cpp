#include "core/engine/servers/idlepolicy.h"

namespace patchbay {

void IdlePolicy::setLimits(const Limits &limits)
{
    if (std::exchange(m_limits, limits) != limits)
        schedule();
}

void IdlePolicy::begin(bool onlyChecked)
{
    m_upSince = m_lastUse = m_clock.now();
    m_onlyChecked = onlyChecked && !isInDemand();
    schedule();
}

void IdlePolicy::end()
{
    m_upSince.reset();
    m_isRetiring = false;
    schedule();
}

void IdlePolicy::retire()
{
    m_isRetiring = true;
    schedule();
}

void IdlePolicy::addDemand(const QObject *demand, Demand kind)
{
    const int calls = kind == Demand::Call ? 1 : 0;
    m_calls += calls;
    ++m_demands;
    m_onlyChecked = false;
    schedule();
    connect(demand, &QObject::destroyed, this, [this, calls] {
        m_calls -= calls;
        --m_demands;
        Q_ASSERT(m_calls >= 0 && m_calls <= m_demands);
        m_lastUse = m_clock.now();
        schedule();
    });
}

void IdlePolicy::schedule()
{
    m_timer.reset();
    if (!m_upSince || m_calls > 0)
        return;
    if (m_onlyChecked) {
        emit due(Message::tr("It works, and is stopped until a call needs it."));
        return;
    }
    if (m_isRetiring) {
        m_timer = m_clock.after(Duration::zero(), [this] { emit retired(); });
        return;
    }
    if (isInDemand())
        return;
    const auto left = [this](Duration limit, Instant since) {
        return limit > Duration::zero() ? limit - m_clock.since(since) : Duration::max();
    };
    const Duration idle = left(m_limits.idle, m_lastUse);
    const Duration life = left(m_limits.lifetime, *m_upSince);
    const Message reason = idle <= life
                               ? Message::tr("Stopped after %1 s without a call.").arg(secondsText(m_limits.idle))
                               : Message::tr("Stopped after its lifetime of %1 s.").arg(secondsText(m_limits.lifetime));
    if (std::min(idle, life) != Duration::max())
        m_timer = m_clock.after(std::min(idle, life), [this, reason] { emit due(Message(reason)); });
}

} // namespace patchbay
