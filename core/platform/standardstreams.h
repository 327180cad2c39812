#pragma once

#include <QIODevice>

#include <functional>
#include <memory>

namespace patchbay {

/// This process's stdin and stdout as one open device that never blocks. A program has one.
std::unique_ptr<QIODevice> openStandardStreams();

bool isInputATerminal();
/// Calls `take` with each piece of stdin until the returned object is destroyed. An empty piece is the end.
std::unique_ptr<QObject> readStandardInput(std::function<void(QByteArrayView)> take);

} // namespace patchbay
