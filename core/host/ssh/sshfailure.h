#pragma once

#include "core/base/result.h"

namespace patchbay {

/// What our askpass program writes to the stderr of `ssh` when the user gives no answer.
inline constexpr QStringView askpassRefusal = u"patchbay: no answer was given";

/// One sentence with a fix, for an `ssh` that ended before its command was ready. The kind is Network or Timeout only
/// if another attempt may work and cannot lock an account.
Error diagnoseSsh(const QString &destination, int exitCode, const QString &stderrText);

} // namespace patchbay
