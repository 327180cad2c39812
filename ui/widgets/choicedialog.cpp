#include "ui/widgets/choicedialog.h"

#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/layouts.h"

#include <QCoreApplication>

namespace patchbay {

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
    for (const Choice &choice : choices) {
        QPushButton *button = pushButton(choice.name, choice.text);
        button->setAutoDefault(true);
        if (&choice == &choices.first())
            FlatStyle::makePrimary(button);
        buttons->insertWidget(2, button);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, action = choice.action] {
            dialog->accept();
            action();
        });
    }
    cancel->setFocus();
    dialog->open();
}

} // namespace patchbay
