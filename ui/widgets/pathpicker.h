#pragma once

#include "core/api/host.h"

class QWidget;

namespace patchbay {

/// Lets the user choose a folder on the Host's machine, and returns at once. `start` may be empty, or start with `~`.
void pickFolder(Host &host, QWidget *parent, const QString &start, const std::function<void(const QString &)> &chosen);
/// The same for a file. `start` is a folder.
void pickFile(Host &host, QWidget *parent, const QString &start, const std::function<void(const QString &)> &chosen);

} // namespace patchbay
