#pragma once

#include "core/api/host.h"

#include <QCoreApplication>

namespace patchbay {

/// What quitting does to the agents that are connected to a host.
class QuitNotice
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::QuitNotice)

public:
    /// Empty if it has no agents.
    static QString of(const Host &host);
};

} // namespace patchbay
