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

IdlePolicy::Hold::Hold(IdlePolicy &policy, Demand kind)
    : m_policy(&policy)
    , m_kind(kind)
{
    policy.countDemand(kind, 1);
}

IdlePolicy::Hold &IdlePolicy::Hold::operator=(Hold &&other) noexcept
{
    std::swap(m_policy, other.m_policy);
    std::swap(m_kind, other.m_kind);
    return *this;
}

IdlePolicy::Hold::~Hold()
{
    if (m_policy)
        m_policy->countDemand(m_kind, -1);
}

void IdlePolicy::countDemand(Demand kind, int change)
{
    m_calls += kind == Demand::Call ? change : 0;
    m_demands += change;
    Q_ASSERT(m_calls >= 0 && m_calls <= m_demands);
    m_onlyChecked = false;
    m_lastUse = m_clock.now();
    schedule();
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
    if (isInDemand() || m_limits == Limits())
        return;

    const auto left = [this](Duration limit, Instant since) {
        return limit > Duration::zero() ? limit - m_clock.since(since) : Duration::max();
    };
    const Duration idle = left(m_limits.idle, m_lastUse);
    const Duration life = left(m_limits.lifetime, *m_upSince);
    const Message reason = idle <= life
                               ? Message::tr("Stopped after %1 s without a call.").arg(secondsText(m_limits.idle))
                               : Message::tr("Stopped after its lifetime of %1 s.").arg(secondsText(m_limits.lifetime));

    m_timer = m_clock.after(std::min(idle, life), [this, reason] { emit due(Message(reason)); });
}

} // namespace patchbay
