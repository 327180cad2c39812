#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QDialog>

namespace patchbay {

/// A dialog that deletes itself when it closes. It draws its own edge, since not every desktop gives it one.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &name, const QString &title, QWidget *parent);
    ~Dialog() override;

protected:
    /// The usual arrangement: its title, a sentence, the content, and Cancel, which it returns, beside the main button.
    QPushButton *layOut(const QString &sentence, std::initializer_list<LayoutItem> content, QPushButton *primary);

    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
