#pragma once

#include "ui/theme/metrics.h"

#include <QBoxLayout>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <functional>

/// Ordinary widgets, set up the way the whole window uses them. `name` is the object name that tests find them by.
class QPlainTextEdit;

namespace patchbay {

/// Never rich text, whatever it is given.
QLabel *plainLabel(const QString &text = {}, const QFont &font = fonts::body());
QLabel *mutedLabel(const QString &text = {});
/// Wraps, can be selected, and never widens its layout.
QLabel *paragraph(QLabel *label);

QLineEdit *textField(const QString &name, const QString &placeholder);
QLineEdit *searchField(const QString &name, const QString &placeholder);
QPushButton *pushButton(const QString &name, const QString &text);
/// Puts `text` on the clipboard, and says so for a moment.
QPushButton *copyButton(const QString &name, const QString &title, std::function<QString()> text);
/// The same for a button whose text comes later than the click.
void copyThrough(QPushButton *button, const QString &text);
/// Read-only plain text in the fixed-width font. Tab leaves it.
QPlainTextEdit *codeView(const QString &name, const QString &accessibleName);
/// A table with its current row's details.
QWidget *sideBySide(QWidget *table, QWidget *details);
QAction *namedAction(QObject *parent, const QString &name, const QString &text, const QKeySequence &shortcut = {});
/// Triggers the action, and is enabled when it is.
QPushButton *actionButton(QAction *action, const QString &text = {});

/// A line of one pixel.
QWidget *divider(Qt::Orientation orientation = Qt::Horizontal);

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

} // namespace patchbay
