#pragma once

#include "ui/theme/metrics.h"

#include <QAbstractButton>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

class QPlainTextEdit;

/// Ordinary widgets, set up the way the whole window uses them. `name` is the object name that tests find them by.
namespace patchbay {

/// Never rich text, whatever it is given.
QLabel *plainLabel(const QString &text = {}, const QFont &font = fonts::body());
QLabel *mutedLabel(const QString &text = {});
/// Wraps, can be selected, and never widens its layout.
QLabel *paragraph(QLabel *label);

QLineEdit *textField(const QString &name, const QString &placeholder);
QLineEdit *searchField(const QString &name, const QString &placeholder);
/// The action that Esc triggers while the field has the focus.
QAction *escapeAction(QWidget *field);
/// Calls back on Enter, and when the focus moves on within the window. QLineEdit::editingFinished also comes when the
/// user goes to another window, perhaps to copy the rest of a value.
void whenEntered(QLineEdit *field, const std::function<void()> &callback);
QPushButton *pushButton(const QString &name, const QString &text);
/// A square one. `title` is its tooltip and its accessible name.
QPushButton *iconButton(const QString &name, const QString &icon, const QString &title);
/// Puts `text` on the clipboard, and says so for a moment.
QPushButton *copyButton(const QString &name, const QString &title, std::function<QString()> text);
/// The same for a button whose text comes later than the click.
void copyThrough(QPushButton *button, const QString &text);
/// Shows the word in place of the button's title, for a moment.
void confirmOn(QPushButton *button, const QString &confirmation);

/// Read-only plain text in the fixed-width font. Tab leaves it.
QPlainTextEdit *codeView(const QString &name, const QString &accessibleName);

/// Text from a config, short enough for a menu and with no mnemonic.
QString menuText(const QString &text);
QAction *namedAction(QObject *parent, const QString &name, const QString &text, const QKeySequence &shortcut = {});
/// Triggers the action, and is enabled when it is.
QPushButton *actionButton(QAction *action, const QString &text = {});
/// The same as a link, and as an icon.
QPushButton *actionLink(QAction *action);
QPushButton *actionIcon(QAction *action, const QString &icon);

/// A line of one pixel.
QWidget *divider(Qt::Orientation orientation = Qt::Horizontal);

/// A switch with its label. Tables paint the same switch through paintSwitch().
class SwitchButton : public QAbstractButton
{
    Q_OBJECT

public:
    SwitchButton(const QString &name, const QString &text);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
