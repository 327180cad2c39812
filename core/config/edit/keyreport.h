#pragma once

#include "core/config/edit/entrychange.h"

/// An entry key by key, for the Settings tab. Variables are not expanded, and no secret is in any of it.
namespace patchbay {

/// The state of one row of entryKeys().
struct KeyState
{
    QString path{};
    QString text{};         ///< As it is written, masked; for a menu, its option's value. Empty if the key is not set.
    QString defaultValue{}; ///< For this server.
    bool isOn = false;      ///< For a switch.
    bool isChanged = false; ///< It differs from the default, or is wrong.
    bool applies = true;    ///< False for a key that is set, but is for the other kind of server.
    qsizetype rules = 0;    ///< How many a list of rules has. `text` names only the first few.
    QList<Problem> problems{};

    void serialize(auto &wire)
    {
        wire("path", path, "text", text, "defaultValue", defaultValue, "isOn", isOn, "isChanged", isChanged, "applies",
             applies, "rules", rules, "problems", problems);
    }
};

/// A key that no control can correct, but that can be removed.
struct StrayKey
{
    QStringList steps{}; ///< Its section, if any, and its name, which may hold dots.
    QString text{};
    bool isKnown = false; ///< Then its value has the wrong type.
    QList<Problem> problems{};

    bool operator==(const StrayKey &) const = default;
    void serialize(auto &wire) { wire("steps", steps, "text", text, "isKnown", isKnown, "problems", problems); }
};

struct KeyReport
{
    QList<KeyState> keys{}; ///< Those that apply to the server, or are set.
    QList<StrayKey> strays{};

    void serialize(auto &wire) { wire("keys", keys, "strays", strays); }
};

Result<KeyReport> reportKeys(const ConfigContents &contents, const QString &name);

/// The entry's problems, by the steps to the key that each is about. Those of the whole entry have no steps.
QMap<QStringList, QList<Problem>> problemsByKey(const YamlValue &entry, const Environment &environment);

} // namespace patchbay
