#include "ui/settings/homesettings.h"

#include "core/base/secrets.h"
#include "core/config/edit/toplevelkeys.h"
#include "core/config/entry/configreader.h"
#include "models/common/serverstore.h"
#include "ui/catalog/registrydialog.h"
#include "ui/diagnostics/oneclickfix.h"
#include "ui/settings/settingsform.h"
#include "ui/widgets/labels.h"

namespace patchbay {

namespace {

QLineEdit *fieldOfWidth(int ems, const QString &name, const QString &placeholder)
{
    QLineEdit *field = textField(name, placeholder);
    field->setFixedWidth(ems * field->fontMetrics().height());
    return field;
}

} // namespace

HomeSettings::HomeSettings(ServerStore &store)
    : m_store(store)
{
    auto *olderEngine = new ToneLabel(Tone::Attention, fonts::secondary());
    connect(this, &HomeSettings::outdated, olderEngine, [this, olderEngine] {
        const ConfigStatus &config = m_store.host().config();
        olderEngine->setMessage(
            config.loaded && !config.topLevelValues
                ? tr("An older version of Patchbay is running this profile. Update or restart it to change the disabled settings.")
                : QString());
    });
    setLayout(column({underSettingRow(olderEngine), serversSection(), agentsSection(), secretsSection()}, 0));

    connect(&store.host(), &Host::configChanged, this, &HomeSettings::outdated);
    connect(&store.host(), &Host::agentsChanged, this, &HomeSettings::outdated);
    connect(&store, &ServerStore::failed, this, &HomeSettings::outdated);
    emit outdated();
}

QLayout *HomeSettings::serversSection()
{
    auto *registry = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText, Qt::ElideMiddle);
    registry->setObjectName("registryInUse");
    registry->setMaximumWidth(14 * fontMetrics().height());
    connect(this, &HomeSettings::outdated, registry, [this, registry] {
        const auto url = m_store.host().settings().get<QString>("registry_url");
        registry->setText(url.isEmpty() ? tr("Official registry") : url);
    });
    QPushButton *changeRegistry = pushButton("changeRegistry", tr("Change…"));
    changeRegistry->setAccessibleName(tr("Change the registry"));
    connect(changeRegistry, &QPushButton::clicked, this,
            [this] { (new RegistryDialog(m_store.host(), this))->open(); });

    const auto usualTimeout = std::chrono::duration_cast<std::chrono::seconds>(ServerEntry().callTimeout);
    return settingsSection(
        tr("Servers"),
        {namedSettingRow(tr("Start local servers on demand"),
                         tr("Patchbay stops each local server after checking it, and starts it again for a call."),
                         flagSwitch("stopLocalServers", "stop_local_servers")),
         keySetting(topLevelKey::discoveryConcurrency, tr("Parallel connections"),
                    tr("How many servers connect at the same time. 0 means no limit."),
                    fieldOfWidth(6, "discoveryConcurrency", QString::number(Config().discoveryConcurrency))),
         keySetting(topLevelKey::callTimeout, tr("Default call timeout"),
                    tr("In seconds, for servers that have no timeout of their own. 0 means 24 hours."),
                    fieldOfWidth(6, "defaultCallTimeout", QString::number(usualTimeout.count()))),
         settingRow(tr("Registry"), tr("Where the Catalog page searches for more servers."),
                    widgetWith(row({registry, changeRegistry})))});
}

QLayout *HomeSettings::agentsSection()
{
    auto *port = new TypedSetting(tr("HTTP port"), tr("The endpoint listens on loopback only."),
                                  fieldOfWidth(6, "httpPort", {}));
    connect(port, &TypedSetting::saveRequested, this, [this, port](const QString &text) {
        const quint16 number = text.toUShort();
        if (number == 0) {
            port->finishSaving(Message::tr("Enter a port from 1 to 65535."));
            return;
        }
        m_store.host().send(
            ChangeSettings{Settings().with("endpoint_port", number)}, port,
            [port](const Status &saved) { port->finishSaving(saved ? Message() : saved.error().message); });
    });
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    problem->setObjectName("httpProblem");
    connect(this, &HomeSettings::outdated, port, [this, port, problem] {
        port->setSavedValue(QString::number(m_store.host().settings().get<quint16>("endpoint_port")));
        problem->setMessage(m_store.host().agents().endpointProblem.toString());
    });

    return settingsSection(
        tr("Agents"),
        {namedSettingRow(tr("HTTP endpoint"),
                         tr("For agents that cannot run a command. Get their tokens on the Agents page."),
                         flagSwitch("httpEndpoint", "endpoint")),
         port, underSettingRow(problem),
         namedSettingRow(
             tr("Record arguments and results"),
             tr("Activity shows them for each call. They may hold private data. Turning this off deletes them."),
             flagSwitch("keepCallPayloads", "keep_payloads"))});
}

QLayout *HomeSettings::secretsSection()
{
    QPushButton *reveal = pushButton("revealSecretsCommand", tr("Reveal"));
    QLineEdit *field = fieldOfWidth(17, "secretsCommand", {});
    field->setFont(fonts::fixed());
    TypedSetting *command = keySetting(topLevelKey::secretsCommand, tr("Command"),
                                       tr("A shell command that prints lines of NAME=value."), field, reveal);
    connect(reveal, &QPushButton::clicked, this, [this, command] {
        m_store.host().send(RevealSecretsCommand{}, command, [command](const Result<QString> &text) {
            if (text)
                command->showText(*text);
            else
                command->finishSaving(text.error().message);
        });
    });

    auto *enabled = new SwitchButton("secretsCommandEnabled", {});
    connect(enabled, &SwitchButton::clicked, this,
            [this](bool on) { m_store.send(ChangeTopLevelKey{topLevelKey::secretsEnabled, on ? "true" : "false"}); });
    auto *consent = new SwitchButton("runSecretsCommand", {});
    connect(consent, &SwitchButton::clicked, this, [this, consent](bool on) {
        consent->setChecked(false); // Until the user has agreed.
        if (on)
            applyOneClickFix(Problem::Fix::AllowSecretsCommand, {}, m_store, this);
        else
            m_store.send(ChangeSettings{Settings().with("allowed_secrets_command", QString())});
    });
    connect(this, &HomeSettings::outdated, enabled, [this, reveal, enabled, consent] {
        const ConfigStatus &config = m_store.host().config();
        reveal->setVisible(valueOf(topLevelKey::secretsCommand).contains(secretMask));
        enabled->setEnabled(config.topLevelValues.has_value());
        enabled->setChecked(YamlValue::plain(valueOf(topLevelKey::secretsEnabled)).toBool().value_or(false));
        consent->setEnabled(!config.secretsCommand.isEmpty());
        consent->setChecked(config.runsSecretsCommand);
    });

    return settingsSection(
        tr("Secrets command"),
        {namedSettingRow(tr("Get secrets from a command"),
                         tr("For example, from a password manager. Hermes runs the command too."), enabled),
         command,
         namedSettingRow(tr("Allow Patchbay to run the command"),
                         tr("It runs at startup and on Reload. A changed command needs your permission again."),
                         consent)});
}

SwitchButton *HomeSettings::flagSwitch(const QString &name, SettingKey<bool> key)
{
    auto *button = new SwitchButton(name, {});
    connect(button, &SwitchButton::clicked, this,
            [this, key](bool on) { m_store.send(ChangeSettings{Settings().with<bool>(key, on)}); });
    connect(this, &HomeSettings::outdated, button,
            [this, button, key] { button->setChecked(m_store.host().settings().get(key)); });
    return button;
}

TypedSetting *HomeSettings::keySetting(const QString &key, const QString &title, const QString &help, QLineEdit *field,
                                       QWidget *beside)
{
    auto *setting = new TypedSetting(title, help, field, beside);
    field->setToolTip(key);
    connect(setting, &TypedSetting::saveRequested, this, [this, setting, key](const QString &text) {
        m_store.host().send(ChangeTopLevelKey{key, text}, setting, [this, setting](const Result<EditReceipt> &receipt) {
            setting->finishSaving(receipt ? Message() : receipt.error().message);
            if (receipt)
                m_store.report(receipt);
        });
    });
    connect(this, &HomeSettings::outdated, setting, [this, setting, key] {
        setting->setEnabled(m_store.host().config().topLevelValues.has_value());
        setting->setSavedValue(valueOf(key));
    });
    return setting;
}

QString HomeSettings::valueOf(const QString &key) const
{
    const NamedValues values = m_store.host().config().topLevelValues.value_or(NamedValues());
    const auto found = std::ranges::find(values, key, &NamedValues::value_type::first);
    return found == values.end() ? QString() : found->second;
}

} // namespace patchbay
