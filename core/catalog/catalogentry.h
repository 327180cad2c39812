#pragma once

#include "core/base/message.h"
#include "core/config/sandbox/sandboxpolicy.h"

#include <QStringList>

namespace patchbay {

/// A text of the catalog. A registry's has no translation.
struct CatalogText
{
    QString english{};
    QString chinese{};

    /// In the language that messages are shown in.
    QString toString() const;

    bool operator==(const CatalogText &) const = default;
    void serialize(auto &wire) { wire("en", english, "zh", chinese); }
};

/// Something that the user supplies before a server can be added.
struct CatalogInput
{
    enum class Kind {
        Text,
        Secret,
        Folder,
        Switch, ///< "true" keeps the arguments that name it, and adds no text of its own.
    };

    QString name{};
    Kind kind = Kind::Text;
    bool required = false;
    CatalogText label{};
    CatalogText help{};
    QString link{}; ///< Where keys are made.
    QString defaultValue{};
    QStringList choices{}; ///< None means any value.

    /// Whether the server cannot be added until the user gives a value.
    bool needsValue() const { return required && defaultValue.isEmpty(); }

    bool operator==(const CatalogInput &) const = default;
    void serialize(auto &wire)
    {
        wire("name", name, "kind", kind, "required", required, "label", label, "help", help, "link", link, "default",
             defaultValue, "choices", choices);
    }
};

void serialize(auto &wire, CatalogInput::Kind)
{
    using enum CatalogInput::Kind;
    wire("Text", Text, "Secret", Secret, "Folder", Folder, "Switch", Switch);
}

/// What must be installed for a local server to start.
struct Runtime
{
    enum class Kind { None, Node, Uv, Docker };

    Kind kind = Kind::None;
    QString minVersion{};

    /// "Node.js", "uv" or "Docker".
    QString title() const;

    bool operator==(const Runtime &) const = default;
    void serialize(auto &wire) { wire("kind", kind, "minVersion", minVersion); }
};

void serialize(auto &wire, Runtime::Kind)
{
    using enum Runtime::Kind;
    wire("None", None, "Node", Node, "Uv", Uv, "Docker", Docker);
}

/// A server that can be added: one that is built in, or one of a registry. It holds no secret.
struct CatalogEntry
{
    QString id{};   ///< In a registry, `namespace/name`.
    QString name{}; ///< For its entry in the config.
    QString title{};
    QString publisher{}; ///< In a registry, the namespace.
    CatalogText description{};
    CatalogText keywords{};
    QStringList categories{};
    QString source{}; ///< A link to its own page.
    QString
        package{}; ///< Without a version; or the URL of a hosted server. It tells whether two entries are one server.
    Runtime runtime{}; ///< None for a hosted server.
    bool signsIn = false;
    /// Its entry as YAML, with `{NAME}` for each input. A list within `args` is kept or dropped as a whole.
    QByteArray config{};
    QList<CatalogInput> inputs{};

    bool isUnreviewed = false; ///< A stranger wrote it.
    bool isDeprecated = false;
    QList<Message> notes{};
    Message refusal{}; ///< Why it cannot be added, if so. It then has no config.
    /// If it is known to work in a sandbox. A folder may be the `{NAME}` of an input.
    std::optional<SandboxPolicy> sandbox{};

    bool isHosted() const { return runtime.kind == Runtime::Kind::None; }

    bool operator==(const CatalogEntry &) const = default;
    void serialize(auto &wire)
    {
        wire("id", id, "name", name, "title", title, "publisher", publisher, "description", description, "keywords",
             keywords, "categories", categories, "source", source, "package", package, "runtime", runtime, "signsIn",
             signsIn, "config", config, "inputs", inputs, "isUnreviewed", isUnreviewed, "isDeprecated", isDeprecated,
             "notes", notes, "refusal", refusal, "sandbox", sandbox);
    }
};

/// A catalog entry with the user's answers.
struct Installation
{
    CatalogEntry entry{};
    QString name{};
    QList<std::pair<QString, QString>> values{}; ///< By the input's name.
    bool sandboxed = true;                       ///< If the entry has a sandbox, and the machine supports one.

    void serialize(auto &wire) { wire("entry", entry, "name", name, "values", values, "sandboxed", sandboxed); }
};

struct RuntimeStatus
{
    bool isUsable = false;
    QString version{};
    Message summary{}; ///< What was found, and if that is not enough, how to get what is.
    QString link{};    ///< Where to get it, unless it is usable.

    void serialize(auto &wire) { wire("isUsable", isUsable, "version", version, "summary", summary, "link", link); }
};

} // namespace patchbay
