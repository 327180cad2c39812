#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

#include <QObject>
#include <QPointer>

namespace patchbay {

/// Says when a running server should be stopped until it is needed again. That is never while it is in demand.
class IdlePolicy : public QObject
{
    Q_OBJECT
public:
    enum class Demand { Call, Subscription };

    /// Zero is never.
    struct Limits
    {
        Duration idle{};
        Duration lifetime{};

        bool operator==(const Limits &) const = default;
    };

    explicit IdlePolicy(Clock &clock)
        : m_clock(clock)
    {}

    void setLimits(const Limits &limits);
    /// The server is up. If it was started only to be checked, it is due at once, unless a call wants it first.
    void begin(bool onlyChecked);
    void end();
    /// The server is to be replaced as soon as no call is open. Subscriptions are made again afterwards.
    void retire();

    /// The server is in demand for as long as this lives. It may outlive the policy.
    class Hold
    {
    public:
        Hold() = default;
        Hold(IdlePolicy &policy, Demand kind);
        Hold(Hold &&other) noexcept { *this = std::move(other); }
        Hold &operator=(Hold &&other) noexcept;
        ~Hold();
        Q_DISABLE_COPY(Hold)

    private:
        QPointer<IdlePolicy> m_policy;
        Demand m_kind = Demand::Call;
    };

    bool isInDemand() const { return m_demands > 0; }

signals:
    void due(const patchbay::Message &reason);
    void retired();

private:
    void countDemand(Demand kind, int change);
    void schedule();

    Clock &m_clock;
    Limits m_limits;
    std::optional<Instant> m_upSince;
    Instant m_lastUse;
    bool m_onlyChecked = false;
    bool m_isRetiring = false;
    int m_demands = 0;
    int m_calls = 0; ///< Among the demands.
    TimerPtr m_timer;
};

} // namespace patchbay
