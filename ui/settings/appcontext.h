#pragma once

#include <functional>

class QAction;

namespace patchbay {

class HostManager;
class HostStore;
class Language;
class Theme;

/// What a Settings page needs that belongs to the window, and to no Host. All of it outlives the page.
struct AppContext
{
    HostStore &hosts;
    HostManager &hostManager;
    Theme &theme;
    Language &language;
    /// Calls its argument unless the user keeps work that a change of language would end.
    std::function<void(const std::function<void()> &)> confirmRebuild;
    QAction *keepRunning; ///< Checkable. Null on a desktop without a tray.
    QAction *relay;
    QAction *help;
    QAction *quit;
};

} // namespace patchbay
