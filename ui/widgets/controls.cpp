#include "ui/widgets/controls.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/linkbutton.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTimer>

namespace patchbay {

QLabel *plainLabel(const QString &text, const QFont &font)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font);
    return label;
}

QLabel *mutedLabel(const QString &text)
{
    QLabel *label = plainLabel(text, fonts::secondary());
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *paragraph(QLabel *label)
{
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    return label;
}

QLineEdit *textField(const QString &name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QLineEdit *searchField(const QString &name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    field->setMinimumWidth(200);
    field->setMaximumWidth(260);
    QObject::connect(escapeAction(field), &QAction::triggered, field, &QLineEdit::clear);
    return field;
}

QAction *escapeAction(QWidget *field)
{
    auto *action = new QAction(field);
    action->setShortcut(Qt::Key_Escape);
    action->setShortcutContext(Qt::WidgetShortcut);
    field->addAction(action);
    return action;
}

void whenEntered(QLineEdit *field, const std::function<void()> &callback)
{
    QObject::connect(field, &QLineEdit::returnPressed, field, callback);
    QObject::connect(qApp, &QApplication::focusChanged, field, [field, callback](QWidget *from, QWidget *to) {
        if (from == field && to && to->window() == field->window())
            callback();
    });
}

QPushButton *pushButton(const QString &name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

QPushButton *copyButton(const QString &name, const QString &title, std::function<QString()> text)
{
    QPushButton *button = pushButton(name, title);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, text = std::move(text)] { copyThrough(button, text()); });
    return button;
}

void copyThrough(QPushButton *button, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    confirmOn(button, QCoreApplication::translate("patchbay::Controls", "Copied"));
}

void confirmOn(QPushButton *button, const QString &confirmation)
{
    const QString title = button->text();
    if (title == confirmation)
        return;
    button->setMinimumWidth(button->width());
    button->setText(confirmation);
    QTimer::singleShot(std::chrono::milliseconds(1500), button, [button, title] { button->setText(title); });
}

QPlainTextEdit *codeView(const QString &name, const QString &accessibleName)
{
    auto *view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    view->setFont(fonts::fixed());
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    view->document()->setDocumentMargin(space::control);
    return view;
}

QString menuText(const QString &text)
{
    return excerpt(text, 80).replace(u'&', "&&");
}

QAction *namedAction(QObject *parent, const QString &name, const QString &text, const QKeySequence &shortcut)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconText(QString(text).remove(u'…'));
    return action;
}

QPushButton *iconButton(const QString &name, const QString &icon, const QString &title)
{
    QPushButton *button = pushButton(name, {});
    button->setIcon(themedIcon(icon));
    button->setFlat(true);
    button->setFixedWidth(metrics::controlHeight());
    button->setAccessibleName(title);
    button->setToolTip(title);
    return button;
}

static QPushButton *bindToAction(QPushButton *button, QAction *action)
{
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    button->setToolTip((button->toolTip() + "  " + key).trimmed());
    button->setEnabled(action->isEnabled());
    button->setCheckable(action->isCheckable());
    button->setChecked(action->isChecked());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *actionButton(QAction *action, const QString &text)
{
    return bindToAction(pushButton(action->objectName() + "Button", text.isEmpty() ? action->iconText() : text),
                        action);
}

QPushButton *actionLink(QAction *action)
{
    return bindToAction(new LinkButton(action->objectName() + "Button", action->text()), action);
}

QPushButton *actionIcon(QAction *action, const QString &icon)
{
    return bindToAction(iconButton(action->objectName() + "Button", icon, action->iconText()), action);
}

QWidget *divider(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

SwitchButton::SwitchButton(const QString &name, const QString &text)
{
    setObjectName(name);
    setText(text);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize SwitchButton::sizeHint() const
{
    if (text().isEmpty())
        return {switchSize.width() + 2 * space::tiny, metrics::controlHeight()};
    return {switchSize.width() + space::control + fontMetrics().horizontalAdvance(text()) + 3 * space::tiny,
            metrics::controlHeight()};
}

void SwitchButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const QRect track(QPoint(space::tiny, (height() - switchSize.height()) / 2), switchSize);
    paintSwitch(painter, track, isChecked(), isEnabled(), colors);
    paintText(painter, rect().adjusted(track.right() + space::control, 0, 0, 0), text(),
              {font(), isEnabled() ? colors.text : colors.disabled});
    if (hasFocus())
        paintFocusRing(painter, rect(), metrics::controlRadius, colors);
}

} // namespace patchbay
