#include "models/servers/serversettingsstore.h"

namespace patchbay {

bool hasError(const KeyState &state)
{
    return std::ranges::count(state.problems, Problem::Severity::Error, &Problem::severity) > 0;
}

ServerSettingsStore::ServerSettingsStore(ServerStore &servers)
    : m_servers(servers)
{
    connect(&host(), &Host::configChanged, this, &ServerSettingsStore::fetch);
    connect(&host(), &Host::linkChanged, this, &ServerSettingsStore::fetch);
    connect(&servers, &ServerStore::namesChanged, this, [this] {
        m_inputs.removeIf(
            [this](const QMap<Place, Input>::iterator &input) { return !m_servers.find(input.key().first); });
    });
}

void ServerSettingsStore::setServer(const QString &name)
{
    m_server = name;
    m_report.reset();
    fetch();
    emit changed();
}

void ServerSettingsStore::setActive(bool active)
{
    m_active = active;
    fetch();
}

void ServerSettingsStore::fetch()
{
    delete m_request;
    if (!m_active || !host().server(m_server))
        return;
    m_request = host().send(ReadEntryKeys{m_server}, this, [this](const Result<KeyReport> &report) {
        m_request.clear();
        m_report = report;
        m_inputs.removeIf([](const QMap<Place, Input>::iterator &input) { return input->isSaved; });
        emit changed();
    });
}

const KeyState *ServerSettingsStore::state(const QString &path) const
{
    if (!m_report || !*m_report)
        return nullptr;
    const QList<KeyState> &keys = (*m_report)->keys;
    const auto found = std::ranges::find(keys, path, &KeyState::path);
    return found == keys.end() ? nullptr : &*found;
}

const ServerSettingsStore::Input *ServerSettingsStore::input(const QString &path) const
{
    const auto found = m_inputs.constFind({m_server, path});
    return found == m_inputs.cend() ? nullptr : &*found;
}

void ServerSettingsStore::change(const ChangeEntryKey &command)
{
    m_inputs.insert({command.server, command.path}, {command.text});
    host().send(command, this, [this, command](const Result<EditReceipt> &receipt) { finishChange(command, receipt); });
    emit changed();
}

void ServerSettingsStore::finishChange(const ChangeEntryKey &command, const Result<EditReceipt> &receipt)
{
    const auto input = m_inputs.find({command.server, command.path});
    if (input != m_inputs.end() && input->text == command.text) {
        input->isSaved = bool(receipt);
        input->refusal = receipt ? Message() : receipt.error().message;
    }
    if (receipt) {
        m_servers.report(receipt);
        fetch();
    } else if (m_active && command.server == m_server) {
        emit changed();
    } else {
        const Message cause = Message::tr("A setting of %1 was not saved: %2");
        m_servers.report(
            Result<EditReceipt>(Error{receipt.error().kind, cause.arg(command.server).arg(receipt.error().message)}));
    }
}

void ServerSettingsStore::discardRefusal(const QString &path)
{
    if (const Input *entered = input(path); entered && !entered->refusal.isEmpty())
        m_inputs.remove({m_server, path});
    emit changed();
}

void ServerSettingsStore::remove(const StrayKey &stray)
{
    m_servers.send(RemoveEntryKey{m_server, stray.steps});
}

} // namespace patchbay
