#pragma once

#include "core/gateway/views/toolview.h"

/// The four tools that stand in for the list in search mode, and the texts of their results. Those are for a model, and
/// are not translated. Each knows only the callable tools of a view.
namespace patchbay {

namespace searchtools {
inline const QString search = QStringLiteral("search_tools");
inline const QString describe = QStringLiteral("describe_tools");
inline const QString callRead = QStringLiteral("call_read_tool");
inline const QString call = QStringLiteral("call_tool");
} // namespace searchtools

bool isSearchTool(const QString &name);
/// An array. It names the view's servers, so that a model knows what there is to find.
Json searchToolDefinitions(const ToolView &view);

struct ToolText
{
    QString text;
    bool isError = false;
};

/// These three may build the index, so they belong on the worker pool.
ToolText searchResult(const ToolView &view, const RawJson &arguments);
ToolText describeResult(const ToolView &view, const RawJson &arguments);
/// With the three nearest names.
QString unknownToolText(const ToolView &view, const QString &name);

/// The arguments as an object, from an object, from JSON in a string, or from nothing. Otherwise, or if a required one
/// is missing, what to tell the model.
Result<RawJson, QString> argumentsFor(const ToolView::Entry *entry, const RawJson &given);

} // namespace patchbay
