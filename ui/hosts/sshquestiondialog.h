#pragma once

#include "core/api/hostmanager.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

/// Puts one question of `ssh` to the user, and closes by itself if that is withdrawn.
class SshQuestionDialog : public Dialog
{
    Q_OBJECT

public:
    SshQuestionDialog(HostManager &hostManager, const SshQuestion &question, QWidget *parent);
};

} // namespace patchbay
