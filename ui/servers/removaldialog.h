#pragma once

#include "models/common/serverstore.h"

class QWidget;

namespace patchbay {

/// Asks whether to remove the servers, and offers to sign out of them and to delete the variables that only they use.
/// One Undo brings back all but a sign-in. It returns at once.
void confirmRemoval(ServerStore &store, const QStringList &servers, QWidget *parent);

} // namespace patchbay
