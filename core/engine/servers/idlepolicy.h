#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

#include <QObject>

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

    /// The server is in demand until `holder` emits `released`, or is destroyed.
    template<typename Holder, typename Signal>
    void hold(Holder *holder, Signal released, Demand kind)
    {
        auto *demand = new QObject(holder);
        connect(holder, released, demand, &QObject::deleteLater);
        addDemand(demand, kind);
    }
    bool isInDemand() const { return m_demands > 0; }

signals:
    void due(const patchbay::Message &reason);
    void retired();

private:
    void addDemand(const QObject *demand, Demand kind);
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
