#pragma once

namespace patchbay {

/// Deletes what waits for deleteLater() on this thread, with all that it lets go of in turn. For when the thread's
/// event loop has ended: Qt then makes one pass at most.
void finishDeletions();

} // namespace patchbay
