#pragma once

#include "core/api/host.h"

namespace patchbay {

/// A report to paste into a request for help. It is in English, and holds no secret and no path of a home folder.
QString diagnosticsOf(const Host &host, const CheckUpReport &checkUp);

/// This process's version, Qt and operating system.
QString describeSystem();

} // namespace patchbay
