#pragma once

class QWidget;

namespace patchbay {

/// Makes Tab go through `root` in the order of its layouts, whatever order its widgets were made in.
void tabInLayoutOrder(QWidget *root);

} // namespace patchbay
