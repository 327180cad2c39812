#pragma once

#include "core/base/result.h"

#include <functional>

class QPushButton;

namespace patchbay {

/// Asks where to save, and writes there on the worker pool what `content` then gives. The file belongs on the machine
/// where the user sits, whichever host its content is from. The button says for a moment that it has been saved.
void saveAs(QPushButton *button, const QString &title, const QString &fileName, std::function<QByteArray()> content,
            Callback<Done> done);

} // namespace patchbay
