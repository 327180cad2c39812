#include "ui/settings/configfilesection.h"

#include "core/api/host.h"
#include "core/api/hostmanager.h"
#include "ui/settings/settingsform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

namespace patchbay {

ConfigFileSection::ConfigFileSection(const Host &host, HostManager &hostManager)
{
    auto *path = new ElidedLabel(fonts::fixed(), QPalette::WindowText, Qt::ElideMiddle);
    path->setObjectName("configPath");
    QLabel *note = paragraph(mutedLabel());
    note->setObjectName("configNote");
    QPushButton *copy = copyButton("copyConfigPath", tr("Copy path"), [&host] { return host.config().file; });
    QPushButton *openFolder = pushButton("openConfigFolder", tr("Open folder"));
    QPushButton *openFile = pushButton("openConfig", tr("Open config"));
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    problem->setObjectName("openConfigProblem");
    setLayout(settingsSection(tr("Config file"),
                              {row({Wide{widgetWith(column({path, note}, 0))}, copy, openFolder, openFile},
                                   space::control, {space::page, space::control, space::page, space::control}),
                               underSettingRow(problem)}));

    const auto open = [this, &hostManager, problem](const QString &target) {
        problem->setMessage({});
        hostManager.openPath(target, this,
                             [problem](const Error &error) { problem->setMessage(error.message.toString()); });
    };
    connect(openFile, &QPushButton::clicked, this, [&host, open] { open(host.config().file); });
    connect(openFolder, &QPushButton::clicked, this, [&host, open] { open(host.config().file.section(u'/', 0, -2)); });

    const auto refresh = [&host, path, note, copy, openFolder, openFile] {
        const ConfigStatus &config = host.config();
        const QString &machine = host.link().ssh.destination;
        path->setText(config.shortFile);
        if (!machine.isEmpty())
            note->setText(tr("This file is on %1. To edit it by hand, log in there.").arg(machine));
        else if (config.exists)
            note->setText(tr("Patchbay follows changes that you make in an editor."));
        else
            note->setText(tr("It is created when you add a server."));
        copy->setEnabled(config.loaded);
        openFolder->setEnabled(config.loaded);
        openFolder->setVisible(machine.isEmpty());
        openFile->setEnabled(config.exists);
        openFile->setVisible(machine.isEmpty());
    };
    connect(&host, &Host::configChanged, this, refresh);
    connect(&host, &Host::linkChanged, this, refresh);
    refresh();
}

} // namespace patchbay
