#pragma once

#include "ui/widgets/tableview.h"

namespace patchbay {

class ActivityModel;

/// The calls of an ActivityModel. A table of one agent's calls does without the agent's column.
TableView *callTable(const QString &name, ActivityModel *model, bool showsAgent);

} // namespace patchbay
