#include "ui/widgets/controls.h"

#include "ui/theme/painting.h"

#include <QAction>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTimer>

namespace patchbay {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing,
                const QMargins &margins)
{
    auto *layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (const auto *widget = std::get_if<QWidget *>(&item))
            layout->addWidget(*widget);
        else if (const auto *inner = std::get_if<QLayout *>(&item))
            layout->addLayout(*inner);
        else if (const auto *wide = std::get_if<Wide>(&item))
            layout->addWidget(wide->widget, 100);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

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
    auto *clear = new QAction(field);
    clear->setShortcut(Qt::Key_Escape);
    clear->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    field->QWidget::addAction(clear);
    return field;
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
    const QString title = button->text();
    const QString confirmation = QCoreApplication::translate("patchbay::Controls", "Copied");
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

QWidget *sideBySide(QWidget *table, QWidget *details)
{
    auto *splitter = new QSplitter;
    splitter->addWidget(table);
    splitter->addWidget(details);
    splitter->setCollapsible(0, false);
    splitter->setSizes({7000, 3000});
    return splitter;
}

QAction *namedAction(QObject *parent, const QString &name, const QString &text, const QKeySequence &shortcut)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconText(QString(text).remove(u'…'));
    return action;
}

QPushButton *actionButton(QAction *action, const QString &text)
{
    QPushButton *button = pushButton(action->objectName() + "Button", text.isEmpty() ? action->iconText() : text);
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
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

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, const QMargins &margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, const QMargins &margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

QLayout *form(std::initializer_list<std::pair<QString, QWidget *>> fields)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::section);
    grid->setVerticalSpacing(space::control);
    for (int line = 0; const auto &[caption, field] : fields) {
        QLabel *label = plainLabel(caption);
        label->setBuddy(field);
        grid->addWidget(label, line, 0);
        grid->addWidget(field, line++, 1);
    }
    return grid;
}

QWidget *widgetWith(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QLayout *pageHeader(const QString &title, QWidget *countLine, std::initializer_list<LayoutItem> controls)
{
    QBoxLayout *header = row({}, space::section, {space::page, space::section, space::page, space::control});
    header->addLayout(column({plainLabel(title, fonts::title()), countLine}, 2), 1);
    header->addLayout(row(controls));
    return header;
}

} // namespace patchbay
