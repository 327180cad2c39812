#pragma once

#include "core/api/host.h"

namespace patchbay {

/// A report to paste into a request for help. It is in English, and holds no secret and no path of a home folder.
QString diagnosticsReport(const Host &host, const Diagnostics &diagnostics);

/// This process's version, Qt and operating system.
QString describeSystem();

} // namespace patchbay
