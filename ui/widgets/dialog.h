#pragma once

#include <QDialog>

namespace patchbay {

/// A dialog that deletes itself when it closes. It draws its own edge, since not every desktop gives it one.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &name, const QString &title, QWidget *parent);

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
