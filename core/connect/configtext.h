#pragma once

#include "core/agents/knownagents.h"
#include "core/config/yaml/yamlvalue.h"
#include "core/connect/textnode.h"

#include <memory>

namespace patchbay {

/// The text of an agent's config and what it means, in any syntax. A subclass proposes the text for an edit. This class
/// reads that text, and refuses it unless it means what was wanted.
class ConfigText
{
public:
    using Pointer = std::unique_ptr<ConfigText>;

    /// Refuses what the agent could not read, and servers that are no map.
    static Result<Pointer> open(const KnownAgent &agent, const QByteArray &text);

    ConfigText() = default;
    virtual ~ConfigText() = default;
    Q_DISABLE_COPY_MOVE(ConfigText)

    const QByteArray &text() const { return m_text; }
    /// Null if there is none. Of JSON, only the servers and `mcp` can be looked into.
    YamlValue value(const QStringList &path = {}) const;
    bool contains(const QStringList &path) const;

    /// Adds the maps that lead there.
    Status set(const QStringList &path, const YamlValue &wanted);
    Status remove(const QStringList &map, const QStringList &keys);
    /// Copies those of `keys` that the map lacks from `from`, which has the same syntax, with their text if it can.
    Status restore(const QStringList &map, const QStringList &keys, const ConfigText &from);

    /// Every key and value, in the order of the text.
    virtual TextNode outline() const = 0;
    /// Whether removing this empty map would take a comment with it.
    virtual bool holdsComment(const QStringList & /*map*/) const { return false; }

protected:
    /// What `text` means. If it can be read, the other functions refer to it from then on.
    virtual Result<YamlValue> read(const QByteArray &text) = 0;

    /// The map that holds the last key of `path` exists. `root` is what the whole text is to mean.
    virtual Result<QByteArray> textWith(const QStringList &path, const YamlValue &wanted,
                                        const YamlValue &root) const = 0;
    virtual Result<QByteArray> textWithout(const QStringList &map, const QStringList &keys,
                                           const YamlValue &root) const = 0;
    /// The map is not empty.
    virtual QByteArray textWithCopies(const QStringList &map, const QStringList &keys,
                                      const ConfigText &from) const = 0;

private:
    Status accept(const Result<QByteArray> &proposal, const YamlValue &root, const QString &editedKey);

    QByteArray m_text;
    YamlValue m_root;
};

ConfigText::Pointer makeJsonConfig(const KnownAgent &agent);
ConfigText::Pointer makeTomlConfig();
ConfigText::Pointer makeYamlConfig();

/// As JSON and TOML write a text, a number or a boolean.
QByteArray scalarLiteral(const YamlValue &value);

} // namespace patchbay
