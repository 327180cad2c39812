#pragma once

#include "core/base/clock.h"
#include "core/net/client/route.h"

#include <QObject>

namespace patchbay {

/// Finds routes on the worker pool, and remembers each for a few seconds, so that a changed network or a renewed
/// certificate is still noticed.
class RouteFinder : public QObject
{
    Q_OBJECT
public:
    /// An error never comes from within the call.
    void find(const QUrl &url, const NetworkSettings &settings, QObject *context, Callback<Route> done);

private:
    struct Known
    {
        QString origin;
        NetworkSettings settings;
        Route route;
        Instant found;
    };

    QList<Known> m_known;
};

} // namespace patchbay
