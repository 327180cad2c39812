#pragma once

#include "core/api/host.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

/// Changes the setting `registry_url`. It is accepted once that has been saved.
class RegistryDialog : public Dialog
{
    Q_OBJECT

public:
    RegistryDialog(Host &host, QWidget *parent);
};

} // namespace patchbay
