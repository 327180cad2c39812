#pragma once

#include "ui/theme/metrics.h"

#include <QBoxLayout>
#include <QLayout>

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

/// A setting's name, with a line of help under it and its control on the right. The name labels the control.
QLayout *settingRow(const QString &title, const QString &help, QWidget *control);

/// A table with its current row's details, which start with that percentage of the width.
QWidget *sideBySide(QWidget *table, QWidget *details, int detailsShare);
/// Scrolls `content` up and down, without a frame.
QScrollArea *scroller(QWidget *content);
/// The same, as high as `content` is now, up to `maxHeight`.
QScrollArea *scrollerUpTo(QWidget *content, int maxHeight);

/// Makes Tab go through `root` in the order of its layouts, whatever order its widgets were made in.
void tabInLayoutOrder(QWidget *root);

/// Sets its items in lines, like words. An item that expands takes the rest of its line.
class FlowLayout : public QLayout
{
public:
    explicit FlowLayout(QWidget *parent);
    ~FlowLayout() override;

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    QSize sizeHint() const override;
    void setGeometry(const QRect &rect) override;

private:
    /// The height that the lines take.
    int arrange(const QRect &area, bool move) const;

    QList<QLayoutItem *> m_items;
};

} // namespace patchbay
