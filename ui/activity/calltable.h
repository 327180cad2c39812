#pragma once

#include "ui/theme/colors.h"
#include "ui/widgets/tableview.h"

class QMenu;

namespace patchbay {

class ActivityModel;
class CallTotalModel;

/// The calls of an ActivityModel. A table of one agent's calls does without the agent's column.
TableView *callTable(const QString &name, ActivityModel *model, bool showsAgent);
TableView *callTotalTable(const QString &name, CallTotalModel &model);
/// Offers what a click on a heading does, for the keyboard and for a column that has no room.
void fillSortMenu(QMenu &menu, TableView &table);

/// Of a row of an ActivityModel.
Tone toneOfCall(const QModelIndex &index);

} // namespace patchbay
