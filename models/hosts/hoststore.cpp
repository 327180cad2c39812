#include "models/hosts/hoststore.h"

#include <QDir>
#include <QSettings>

namespace patchbay {

namespace {

constexpr auto settingsKey = "hosts";

bool isSameMachine(const HostAddress &one, const HostAddress &other)
{
    return one.withProfile({}) == other.withProfile({});
}

} // namespace

HostStore::HostStore(HostManager &hostManager)
    : m_hostManager(hostManager)
{
    QSettings settings;
    for (int index = 0, count = settings.beginReadArray(settingsKey); index < count; ++index) {
        settings.setArrayIndex(index);
        const auto text = [&](const char *key) { return settings.value(key).toString(); };
        if (const HostAddress address{text("destination"), text("home"), text("profile"), text("program")};
            address.isRemote())
            m_saved.append(address);
    }
}

void HostStore::writeSettings() const
{
    QSettings settings;
    settings.remove(settingsKey);
    settings.beginWriteArray(settingsKey);
    for (int index = 0; const HostAddress &address : m_saved) {
        settings.setArrayIndex(index++);
        settings.setValue("destination", address.destination);
        settings.setValue("home", address.home);
        settings.setValue("profile", address.profile);
        settings.setValue("program", address.program);
    }
    settings.endArray();
}

/// An address without a profile also stands for the profile that it turned out to mean.
const HostStore::Open *HostStore::find(const HostAddress &address) const
{
    const auto found = std::ranges::find_if(m_open, [&](const Open &open) {
        const ConfigStatus &config = open.host->config();
        return open.address == address || (config.loaded && open.address.withProfile(config.profile) == address);
    });
    return found == m_open.end() ? nullptr : &*found;
}

QStringList HostStore::profilesOf(const HostAddress &machine) const
{
    constexpr qsizetype maxProfiles = 50;
    QStringList profiles;
    for (const Open &open : m_open) {
        if (isSameMachine(open.address, machine))
            profiles += open.host->config().profiles.mid(0, maxProfiles);
    }
    profiles.removeDuplicates();
    return profiles;
}

QList<HostStore::Choice> HostStore::choices() const
{
    QList<HostAddress> machines = QList{m_ownHome} + m_saved;
    for (const Open &open : m_open) {
        if (std::ranges::none_of(machines, std::bind_front(isSameMachine, open.address)))
            machines.append(open.address);
    }
    QList<Choice> choices;
    for (const HostAddress &machine : std::as_const(machines)) {
        const QStringList profiles = profilesOf(machine);
        for (const QString &profile : profiles.size() > 1 ? profiles : QStringList{machine.profile}) {
            const HostAddress address = machine.withProfile(profile);
            QStringList title{machine.isRemote() ? machine.destination : tr("This computer"), machine.home, profile};
            title.removeAll(QString());
            if (std::ranges::count(choices, title.join(" · "), &Choice::title) > 0)
                title.append(machine.program.isEmpty() ? "patchbay-cli" : machine.program);
            if (std::ranges::count(choices, address, &Choice::address) == 0)
                choices.append({address, title.join(" · "), find(address) == find(m_current)});
        }
    }
    return choices;
}

HostAddress HostStore::currentAsSaved() const
{
    const auto found = std::ranges::find_if(m_saved, std::bind_front(isSameMachine, m_current));
    return m_saved.contains(m_current) || found == m_saved.end() ? m_current : *found;
}

HostStore::Open HostStore::open(const HostAddress &address)
{
    if (!find(address))
        emit opened(*m_open.emplaceBack(Open{address, &m_hostManager.open(address)}).host);
    return *find(address);
}

void HostStore::show(const HostAddress &address)
{
    const Open chosen = open(address == HostAddress() ? m_ownHome : address);
    m_current = chosen.address;
    emit shown(*chosen.host);
}

void HostStore::closeIf(const std::function<bool(const HostAddress &)> &condition)
{
    for (const Open &open : QList(m_open)) {
        if (!condition(open.address))
            continue;
        m_open.removeIf([&](const Open &each) { return each.host == open.host; });
        emit closing(*open.host);
        m_hostManager.close(*open.host);
    }
}

void HostStore::closeCurrent()
{
    const HostAddress left = m_current;
    show({});
    closeIf([&](const HostAddress &address) { return address == left; });
}

void HostStore::save(const HostAddress &address, const std::optional<HostAddress> &former)
{
    if (former && former != address) {
        m_saved.removeOne(*former);
        closeIf(std::bind_front(isSameMachine, *former));
    }
    if (!m_saved.contains(address))
        m_saved.append(address);
    writeSettings();
    show(address);
}

void HostStore::forget(const HostAddress &address)
{
    m_saved.removeOne(address);
    writeSettings();
    show({});
    closeIf(std::bind_front(isSameMachine, address));
}

void HostStore::moveProfile(const QString &name, const std::optional<QString> &newName, Callback<Done> done)
{
    const ProfileMove move{m_current, name, newName, std::move(done)};
    // No server is stopped for a move that would be refused anyway.
    find(m_current)->host->send(CheckProfile{name}, this, [this, move](const Status &movable) {
        if (movable)
            closeAndMove(move);
        else
            move.done(movable);
    });
}

void HostStore::closeAndMove(const ProfileMove &move)
{
    QList<HostAddress> users;
    for (const Open &each : std::as_const(m_open)) {
        if (isSameMachine(each.address, move.machine)
            && QStringList{each.address.profile, each.host->config().profile}.contains(move.name))
            users.append(each.address);
    }
    const bool wasShown = users.contains(m_current);
    const bool wasOwnHome = users.contains(m_ownHome);
    const Open other = open(users.contains(move.machine) ? move.machine.withProfile("default") : move.machine);
    if (wasOwnHome)
        m_ownHome = other.address;
    if (wasShown)
        show(other.address);
    closeIf([&](const HostAddress &address) { return users.contains(address); });

    const auto finish = [this, move, wasShown, wasOwnHome](const Status &moved) {
        const std::optional<QString> name = moved ? move.newName : move.name;
        if (moved)
            followInSaved(move);
        if (name && wasOwnHome)
            m_ownHome = move.machine.withProfile(*name);
        if (name && wasShown)
            show(move.machine.withProfile(*name));
        move.done(moved);
    };
    if (move.newName)
        other.host->send(RenameProfile{move.name, *move.newName, !users.isEmpty()}, this, finish);
    else
        other.host->send(DeleteProfile{move.name, !users.isEmpty()}, this, finish);
}

void HostStore::followInSaved(const ProfileMove &move)
{
    QList<HostAddress> followed;
    for (HostAddress address : std::as_const(m_saved)) {
        const bool namesIt = address.profile.isEmpty()
                                 ? QDir::cleanPath(address.home).endsWith("/profiles/" + move.name)
                                 : address.profile == move.name;
        if (namesIt && isSameMachine(address, move.machine))
            address.profile = move.newName.value_or("default");
        if (!followed.contains(address))
            followed.append(address);
    }
    if (std::exchange(m_saved, followed) != followed)
        writeSettings();
}

} // namespace patchbay
