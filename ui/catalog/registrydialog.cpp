#include "ui/catalog/registrydialog.h"

#include "core/catalog/registryaddress.h"
#include "ui/widgets/labels.h"

namespace patchbay {

RegistryDialog::RegistryDialog(Host &host, QWidget *parent)
    : Dialog("registryDialog", tr("Change registry"), parent)
{
    QLineEdit *field = textField("registryUrl", officialRegistry);
    field->setText(host.settings().get<QString>("registry_url"));
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    problem->setObjectName("registryUrlProblem");
    QPushButton *save = pushButton("registrySave", tr("Save"));
    layOut(tr("Enter any registry that supports the MCP Registry API. Leave the URL empty to use the official one."),
           {form({{tr("URL"), field}}), problem}, save);

    confirmDiscardIf([field] { return field->isModified(); });
    connect(save, &QPushButton::clicked, this, [this, &host, field, problem] {
        const QString url = field->text().trimmed();
        if (const Result<QUrl> address = registryAddress(url); !url.isEmpty() && !address) {
            problem->setMessage(address.error().message.toString());
            return;
        }
        host.send(ChangeSettings{Settings().with("registry_url", url)}, this, [this, problem](const Status &saved) {
            if (saved)
                accept();
            else
                problem->setMessage(saved.error().message.toString());
        });
    });
}

} // namespace patchbay
