#include "ui/widgets/dialogs.h"

#include "core/base/workerpool.h"
#include "core/storage/files.h"
#include "ui/theme/flatstyle.h"
#include "ui/theme/painting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace patchbay {

Dialog::Dialog(const QString &name, const QString &title, QWidget *parent)
    : QDialog(parent)
{
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setContentsMargins(1, 1, 1, 1);
}

Dialog::~Dialog()
{
    // QDialog's destructor hides it, which moves the focus. No signal of that may reach the subclass, which is gone.
    qApp->disconnect(this);
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

QPushButton *Dialog::layOut(const QString &sentence, std::initializer_list<LayoutItem> content, QPushButton *primary,
                            QPushButton *aside)
{
    QPushButton *cancel = pushButton("cancel", tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QLabel *explanation = paragraph(mutedLabel(sentence));
    explanation->setMinimumWidth(34 * fontMetrics().height());
    QBoxLayout *buttons = row({Stretch(), cancel, primary});
    if (aside)
        buttons->insertWidget(0, aside);
    setLayout(column({column({paragraph(plainLabel(windowTitle(), fonts::heading())), explanation}),
                      column(content, space::medium), buttons},
                     space::section, {space::page, space::page, space::page, space::page}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    FlatStyle::makePrimary(primary);
    primary->setDefault(true);
    cancel->setAutoDefault(true);
    return cancel;
}

void Dialog::showEvent(QShowEvent *event)
{
    tabInLayoutOrder(this);
    QDialog::showEvent(event);
}

void Dialog::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(Colors::of(palette()).outline);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Dialog::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Cancel) || !askBeforeClosing([] {}))
        QDialog::keyPressEvent(event);
}

void Dialog::closeEvent(QCloseEvent *event)
{
    if (event->spontaneous() && askBeforeClosing([] {}))
        event->ignore();
    else
        QDialog::closeEvent(event);
}

bool Dialog::hasTypedText() const
{
    return std::ranges::any_of(findChildren<QLineEdit *>(), &QLineEdit::isModified)
           || std::ranges::any_of(findChildren<QPlainTextEdit *>(), [](const QPlainTextEdit *edit) {
                  return !edit->isReadOnly() && edit->document()->isModified();
              });
}

bool Dialog::askBeforeClosing(const std::function<void()> &afterwards)
{
    if (!m_hasInput || !m_hasInput())
        return false;
    ask(this, tr("Discard your changes?"), tr("What you entered here has not been saved."),
        {{"confirmDiscard", tr("Discard"),
          [this, afterwards] {
              reject();
              afterwards();
          },
          Choice::Risky}});
    return true;
}

void saveAs(QPushButton *button, const QString &title, const QString &fileName, std::function<QByteArray()> content,
            Callback<Done> done)
{
    auto *dialog = new QFileDialog(button, title, QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(fileName);
    const auto report = [button, done = std::move(done)](const Status &saved) {
        if (saved)
            confirmOn(button, QCoreApplication::translate("patchbay::Controls", "Saved"));
        done(saved);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, button,
                     [button, content = std::move(content), report](const QString &path) {
                         runInPool(button, [path, content] { return replaceFile(path, content()); }, report);
                     });
    dialog->open();
}

void ask(QWidget *parent, const QString &heading, const QString &text, const QList<Choice> &choices)
{
    auto *dialog = new Dialog("question", QCoreApplication::translate("patchbay::Question", "Patchbay"), parent);

    QPushButton *cancel =
        pushButton("cancel", choices.isEmpty() ? QCoreApplication::translate("patchbay::Question", "Close")
                                               : QCoreApplication::translate("patchbay::Question", "Cancel"));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QBoxLayout *buttons = row({Stretch(), cancel}, space::control, {0, space::control, 0, 0});
    QLabel *body = paragraph(plainLabel(text));
    body->setMinimumWidth(440);
    dialog->setLayout(column({paragraph(plainLabel(heading, fonts::heading())), body, buttons}, space::medium,
                             {space::page, space::page, space::page, space::page}));
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    cancel->setAutoDefault(true);
    QPushButton *focused = cancel;
    for (const Choice &choice : choices) {
        QPushButton *button = pushButton(choice.name, choice.text);
        button->setAutoDefault(true);
        if (choice.kind == Choice::Risky) {
            FlatStyle::makeDestructive(button);
        } else if (&choice == &choices.first()) {
            FlatStyle::makePrimary(button);
            focused = button;
        }
        buttons->insertWidget(2, button);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, action = choice.action] {
            dialog->accept();
            action();
        });
    }
    focused->setDefault(true);
    focused->setFocus();
    dialog->open();
    dialog->setAttribute(Qt::WA_KeyboardFocusChange); // Showing a window clears this.
}

} // namespace patchbay
