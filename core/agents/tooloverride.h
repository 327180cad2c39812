#pragma once

#include "core/base/result.h"
#include "core/config/entry/serverentry.h"

namespace patchbay {

/// How every agent sees one tool. Filters, rules and reviews go on using the server's own name and text.
struct ToolOverride
{
    QString server{};
    QString tool{};
    QString name{}; ///< These two are empty where the server's own stays.
    QString description{};
    NamedValues pins{}; ///< The keys of arguments, and their values as JSON.

    bool isEmpty() const { return name.isEmpty() && description.isEmpty() && pins.isEmpty(); }
    /// For a view.
    ToolOverride masked() const;

    bool operator==(const ToolOverride &) const = default;
    void serialize(auto &wire)
    {
        wire("server", server, "tool", tool, "name", name, "description", description, "pins", pins);
    }
};

/// What to change in an override. What is not given stays as it is.
struct OverrideChange
{
    bool resets = false; ///< Before the rest.
    std::optional<QString> name{};
    std::optional<QString> description{};
    QStringList unpin{};
    NamedValues pin{};

    void serialize(auto &wire)
    {
        wire("resets", resets, "name", name, "description", description, "unpin", unpin, "pin", pin);
    }
};

/// Whether the value suits a parameter of this type, such as "string | null". Anything suits an empty one.
bool fitsType(const QString &json, const QString &type);
/// An empty name is the server's own.
Status checkOverrideName(const QString &name);
Result<ToolOverride> applyChange(ToolOverride override, const OverrideChange &change);

} // namespace patchbay
