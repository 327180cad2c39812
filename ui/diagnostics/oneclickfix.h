#pragma once

#include "core/config/entry/serverentry.h"

class QWidget;

namespace patchbay {

class ServerStore;

/// Empty for Problem::Fix::None.
QString oneClickFixText(Problem::Fix fix);
void applyOneClickFix(Problem::Fix fix, const QString &server, ServerStore &store, QWidget *parent);

} // namespace patchbay
