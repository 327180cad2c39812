#pragma once

#include "core/api/host.h"
#include "ui/widgets/dialog.h"

namespace patchbay {

/// Asks whether an untrusted server may have a call. It is accepted only by its Allow button.
class ApprovalDialog : public Dialog
{
    Q_OBJECT

public:
    ApprovalDialog(const ApprovalQuestion &question, const Host &host, QWidget *parent);
};

} // namespace patchbay
