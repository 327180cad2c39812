#pragma once

#include "core/import/sources/document.h"
#include "core/import/sources/toolrules.h"

#include <QHash>

namespace patchbay {

/// A config or a snippet, and where it came from.
struct SourceFile
{
    YamlValue document{};
    QString path{};       ///< Empty for pasted text.
    QString project{};    ///< The project's folder, if the file is a project's.
    QString userConfig{}; ///< Its agent's config for all projects. Empty unless the path tells the agent.
    QString userHome{};
    mutable QHash<QString, Result<YamlValue>> companions{}; ///< Those read so far.

    bool isAgentsOwn() const { return !userConfig.isEmpty(); }
};

enum class TimeUnit { Seconds, Milliseconds, Unknown };

/// One foreign entry on its way into Hermes' keys. A key leaves `rest` when it has been understood.
class Translation
{
public:
    const SourceFile &file;
    QString agent; ///< Its title.
    QString name;
    QString project; ///< The only project that has the server, if any.
    YamlValue rest;
    YamlValue entry = YamlValue::map();
    ToolRules tools{};
    QList<Message> notes{};
    std::optional<Message> mustStay{};
    bool isOff = false;
    bool isServer = true;

    YamlValue take(const QString &key);
    /// These do nothing if the value is null, or `ours` is already set.
    void move(const QString &theirs, const QString &ours);
    void put(const QString &section, const QString &key, const YamlValue &value);
    /// Sets the variable in `env` to the user's own.
    void passVariable(const QString &variable);

    void takeTimeout(const QString &theirs, const QString &ours, TimeUnit unit);
    /// `enabled` and `disabled`.
    void takeSwitch();
    /// Lists of tool names. One that cannot be read hides every tool.
    void takeAllowList(const QString &key);
    void takeBlockList(const QString &key);
    /// For agents that take a `url` without a `type` for HTTP+SSE.
    void assumeSse();

    /// Notes why the agent has to keep its own entry.
    void keepInAgent(const Message &reason);
    /// Also switches it off, since it could do more here than in the agent.
    void withhold(const Message &reason);
    /// The reasons that several agents share.
    void keepForValue(const QString &key);
    void keepForRule(const QString &rule);
    void keepAsPatchbayIsBlocked();
    /// `isApproved` says whether the agent calls the server of that name without asking.
    void keepIfOnlyPatchbayIsApproved(const std::function<bool(const QString &)> &isApproved);

    /// Another file of the agent's. Null if it is missing, or if this is no agent's own config. One that cannot be read
    /// withholds the server. Blocks.
    YamlValue companion(const QString &path);
    YamlValue besideUserConfig(const QString &fileName);
    /// The documents whose rules apply: for a project's file the user's config, and then the file itself.
    QList<YamlValue> settings();
};

} // namespace patchbay
