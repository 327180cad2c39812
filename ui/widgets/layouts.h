#pragma once

#include "ui/theme/metrics.h"

#include <QBoxLayout>

#include <variant>

class QScrollArea;

class QWidget;

namespace patchbay {

/// Lays out widgets, layouts and stretches. The item marked `Wide` takes the spare room.
struct Stretch
{};
struct Wide
{
    QWidget *widget;
};
using LayoutItem = std::variant<QWidget *, QLayout *, Wide, Stretch>;
QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = space::control, const QMargins &margins = {});
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = space::control, const QMargins &margins = {});
QWidget *widgetWith(QLayout *layout);
/// Fields with their captions, each of which is its field's buddy.
QLayout *form(std::initializer_list<std::pair<QString, QWidget *>> fields);

/// A page's title, with its count line under it and its controls on the right.
QLayout *pageHeader(const QString &title, QWidget *countLine, std::initializer_list<LayoutItem> controls);

/// A table with its current row's details, which start with that percentage of the width.
QWidget *sideBySide(QWidget *table, QWidget *details, int detailsShare);
/// Scrolls `content` up and down, without a frame.
QScrollArea *scroller(QWidget *content);

/// Makes Tab go through `root` in the order of its layouts, whatever order its widgets were made in.
void tabInLayoutOrder(QWidget *root);

} // namespace patchbay
