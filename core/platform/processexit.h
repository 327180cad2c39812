#pragma once

namespace patchbay {

/// In place of the return from main(). Static objects are destroyed, and output is flushed.
[[noreturn]] void exitProcess(int code);

} // namespace patchbay
