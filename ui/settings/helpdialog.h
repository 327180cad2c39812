#pragma once

#include "ui/widgets/dialogs.h"

namespace patchbay {

class HostManager;

/// First steps, the keyboard shortcuts, and the way to the manual if that is installed.
class HelpDialog : public Dialog
{
    Q_OBJECT

public:
    /// The shortcuts are read from the actions in `view` and those of `window`.
    HelpDialog(const QWidget &view, HostManager &hostManager, QWidget *window);

private:
    static QLayout *firstSteps();
    static QLayout *shortcutList(const QWidget &view, const QWidget &window);
};

} // namespace patchbay
