#include "core/base/lastdeletions.h"

#include <QCoreApplication>

namespace patchbay {

void finishDeletions()
{
    // A pass deletes one level of owners, and Qt does not say whether any are left.
    constexpr int deepestOwnership = 16;
    for (int level = 0; level < deepestOwnership; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace patchbay
