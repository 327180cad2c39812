#include "ui/diagnostics/oneclickfix.h"

#include "models/common/serverstore.h"
#include "ui/diagnostics/diagnosticspage.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

QString oneClickFixText(Problem::Fix fix)
{
    switch (fix) {
    case Problem::Fix::None:
        return {};
    case Problem::Fix::Rewrite:
        return DiagnosticsPage::tr("Fix for Hermes");
    case Problem::Fix::SwitchOff:
        return DiagnosticsPage::tr("Disable");
    case Problem::Fix::AllowSecretsCommand:
        return DiagnosticsPage::tr("Allow secrets command…");
    case Problem::Fix::RepairSandbox:
        return DiagnosticsPage::tr("Repair");
    }
    Q_UNREACHABLE();
}

void applyOneClickFix(Problem::Fix fix, const QString &server, ServerStore &store, QWidget *parent)
{
    if (fix == Problem::Fix::Rewrite) {
        store.send(FixEntry{server});
    } else if (fix == Problem::Fix::RepairSandbox) {
        store.send(ChangeSandbox{server});
    } else if (fix == Problem::Fix::SwitchOff) {
        store.setEnabled(server, false);
    } else if (fix == Problem::Fix::AllowSecretsCommand) {
        const ConfigStatus config = store.host().config();
        ask(parent, DiagnosticsPage::tr("Run the config’s secrets command?"),
            DiagnosticsPage::tr(
                "Patchbay will run this command with your permissions each time it starts and each time you press Reload. You are asked again if the command changes.\n\n%1")
                .arg(config.secretsCommand),
            {{"allowSecretsCommand", DiagnosticsPage::tr("Allow"),
              [&store, digest = config.secretsCommandDigest] {
                  store.send(ChangeSettings{Settings().with("allowed_secrets_command", digest)});
              },
              Choice::Risky}});
    }
}

} // namespace patchbay
