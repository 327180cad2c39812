#pragma once

#include <QIODevice>

#include <functional>
#include <memory>

namespace patchbay {

/// This process's stdin and stdout as one open device that never blocks. A program has one.
std::unique_ptr<QIODevice> openStandardStreams();

/// Right after a write to stdout has failed: whether it is a pipe that nobody reads any more.
bool hasReaderLeft();

bool isInputATerminal();
/// The terminal does not show what is typed until the returned object is destroyed. Null if it cannot be made so.
std::unique_ptr<QObject> hideTyping();
/// Calls `take` with each piece of stdin until the returned object is destroyed. An empty piece is the end.
std::unique_ptr<QObject> readStandardInput(std::function<void(QByteArrayView)> take);

} // namespace patchbay
