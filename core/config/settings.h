#pragma once

#include <QMap>
#include <QVariant>

#include <algorithm>
#include <array>

namespace patchbay {

/// One of Patchbay's own settings for a home. They are the engine's, whoever starts it, so they are not in QSettings.
/// Every client sees them, so none may hold a secret.
struct Setting
{
    enum Type { Flag, Port, Text };

    std::string_view key; ///< In settings.json.
    const char *wireName; ///< In the control protocol.
    Type type;
    int defaultValue = 0; ///< A text is empty by default.
};

/// The file, its checks, ChangeSettings and ConfigStatus all follow this table.
inline constexpr std::array settingTable{
    Setting{"stop_local_servers", "stopsLocalServers", Setting::Flag}, // Each is checked, and then put on standby.
    Setting{"endpoint", "endpointOn", Setting::Flag},
    Setting{"endpoint_port", "endpointPort", Setting::Port, 7410},
    Setting{"keep_payloads", "keepsPayloads", Setting::Flag},                   // The arguments and results of calls.
    Setting{"allowed_secrets_command", "allowedSecretsCommand", Setting::Text}, // Its digest.
    Setting{"registry_url", "registryUrl", Setting::Text},                      // Empty for the official one.
};

/// A key of the table. One that is misspelt, or whose value is no `T`, does not compile.
template<typename T>
struct SettingKey
{
    consteval SettingKey(const char *key)
        : row(std::ranges::find(settingTable, key, &Setting::key))
    {
        if (row->type
            != (std::is_same_v<T, bool>      ? Setting::Flag
                : std::is_same_v<T, quint16> ? Setting::Port
                                             : Setting::Text))
            throw "The setting has another type";
    }

    const Setting *row;
};

/// Values for some of the settings.
class Settings
{
public:
    /// The default if it has no value here.
    template<typename T>
    T get(SettingKey<T> key) const
    {
        return valueOf(*key.row).template value<T>();
    }
    template<typename T>
    Settings with(SettingKey<std::type_identity_t<T>> key, const T &value) const
    {
        Settings changed = *this;
        changed.set(*key.row, value);
        return changed;
    }
    bool contains(std::string_view key) const { return m_values.contains(key); }

    QVariant valueOf(const Setting &row) const
    {
        return m_values.value(row.key, row.type == Setting::Text ? QVariant(QString()) : row.defaultValue);
    }
    void set(const Setting &row, const QVariant &value) { m_values.insert(row.key, value); }
    void update(const Settings &changes) { m_values.insert(changes.m_values); }

    bool operator==(const Settings &) const = default;

private:
    QMap<std::string_view, QVariant> m_values;
};

} // namespace patchbay
