#pragma once

#include <QByteArray>

namespace patchbay {

/// A seccomp program that closes the ways out which namespaces leave open. Empty on a processor that it is not written
/// for.
QByteArray syscallFilter();

} // namespace patchbay
