#pragma once

#include "app/signin/browserlauncher.h"
#include "core/auth/callback/callbacklistener.h"

namespace patchbay {

/// The sockets and processes of one sign-in's browser half: the way out to the browser, and the way back. Lives on the
/// desk's thread.
class Doorway : public QObject
{
    Q_OBJECT

public:
    explicit Doorway(const Variables &environment)
        : launcher(new BrowserLauncher(environment, this))
        , listener(new CallbackListener(systemClock(), this))
    {}

    BrowserLauncher *const launcher;
    CallbackListener *const listener;

signals:
    void listening(const patchbay::PortAnswer &answer);
};

} // namespace patchbay
