#pragma once

#include <QStringList>

namespace patchbay {

/// The stems of the words that tools use for the same thing, such as `remov` for `delet`.
QStringList synonymsOf(const QString &stem);

} // namespace patchbay
