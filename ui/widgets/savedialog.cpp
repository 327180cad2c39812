#include "ui/widgets/savedialog.h"

#include "core/base/workerpool.h"
#include "core/storage/files.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace patchbay {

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

} // namespace patchbay
