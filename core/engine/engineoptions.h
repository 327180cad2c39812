#pragma once

#include "core/base/clock.h"
#include "core/config/store/home.h"

namespace patchbay {

class Transport;

struct EngineOptions
{
    enum class Lifetime {
        Resident, ///< It starts every server, and keeps them up.
        OnDemand, ///< It starts a server when a command needs it, and keeps it up.
        OneShot,  ///< It starts a server when a command needs it, and retries nothing.
    };

    Home home;
    Variables process;
    Lifetime lifetime = Lifetime::Resident;
    Clock *clock = &systemClock();
    QString workspace{}; ///< As in Environment.
    /// Stands in for the real transports, if it is set.
    std::function<std::unique_ptr<Transport>(const QString &server)> makeTransport{};
};

} // namespace patchbay
