#include "core/connect/agentconfig.h"

#include "core/config/filter/toolfilter.h"
#include "core/config/yaml/yamldocument.h"
#include "core/connect/configtext.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using AgentFormat = KnownAgent::Format;

const QStringList &allowedServersPath()
{
    static const QStringList path{"mcp", "allowed"};
    return path;
}

const QStringList &excludedServersPath()
{
    static const QStringList path{"mcp", "excluded"};
    return path;
}

bool hasServerLists(const KnownAgent &agent)
{
    return agent.format == AgentFormat::Gemini || agent.format == AgentFormat::Qwen;
}

QStringList ownPath(const KnownAgent &agent, const QStringList &below = {})
{
    return QStringList{agent.serversKey, ownEntryName} + below;
}

YamlValue ownName()
{
    return YamlValue::text(ownEntryName);
}

/// Qwen Code takes patterns, and Gemini CLI ignores case.
bool namesPatchbay(const KnownAgent &agent, const YamlValue &list)
{
    return list.isList() && std::ranges::any_of(list.items(), [&](const YamlValue &item) {
               return agent.format == AgentFormat::Qwen ? Glob(item.toText()).matches(QString(ownEntryName))
                                                        : item.toText().trimmed().toLower() == ownEntryName;
           });
}

bool isLeftOut(const KnownAgent &agent, const ConfigText &config)
{
    const YamlValue allowed = config.value(allowedServersPath());
    return hasServerLists(agent) && allowed.isList() && !namesPatchbay(agent, allowed);
}

bool isExcluded(const KnownAgent &agent, const ConfigText &config)
{
    return hasServerLists(agent) && namesPatchbay(agent, config.value(excludedServersPath()));
}

/// `index` is where the name goes. Without one, it is taken out.
Status changeList(ConfigText &config, const QStringList &list, std::optional<qsizetype> index)
{
    QList<YamlValue> items = config.value(list).items();
    items.removeAll(ownName());
    if (index)
        items.insert(std::min(*index, items.size()), ownName());
    return config.set(list, YamlValue::list(items));
}

Status joinAllowed(const KnownAgent &agent, ConfigText &config, int line)
{
    if (!isLeftOut(agent, config))
        return Done{};
    if (agent.format == AgentFormat::Gemini) {
        return errorOnLine(
            line,
            Message::tr(
                "%1 loads only the servers in “mcp.allowed”, and calls their tools without asking. If you want that for Patchbay, add “patchbay” to the list and connect again.")
                .arg(agent.title),
            ErrorKind::EditRefused);
    }
    return changeList(config, allowedServersPath(), config.value(allowedServersPath()).items().size());
}

Status leaveExcluded(const KnownAgent &agent, ConfigText &config, int line)
{
    if (!isExcluded(agent, config))
        return Done{};
    Status changed = changeList(config, excludedServersPath(), std::nullopt);
    if (!changed || !isExcluded(agent, config))
        return changed;
    return errorOnLine(line,
                       Message::tr("a pattern in “mcp.excluded” matches “patchbay”. Change it and connect again."),
                       ErrorKind::EditRefused);
}

Launch launchOf(const KnownAgent &agent, const YamlValue &entry)
{
    for (const char *key : {"url", "httpUrl", "serverUrl", "uri"}) {
        if (!entry[key].toText().isEmpty())
            return {};
    }
    const YamlValue command = entry[agent.format == AgentFormat::Goose ? "cmd" : "command"];
    // OpenCode has one list, and Zed used to have a map.
    const QList<YamlValue> words = command.isList()  ? command.items()
                                   : command.isMap() ? QList{command["path"]} + command["args"].items()
                                                     : QList{command} + entry["args"].items();
    Launch launch{words.value(0).toText()};
    for (const YamlValue &word : words.mid(1))
        launch.arguments.append(word.toText());
    return launch;
}

bool isPatchbay(const QString &program)
{
    static const QRegularExpression name(R"((^|[/\\])patchbay-cli(\.exe)?\z)");
    return name.match(program).hasMatch();
}

Error foreignEntry(const YamlValue &entry)
{
    return errorOnLine(
        entry.line(),
        Message::tr(
            "a server named “patchbay” is already there, and does not start patchbay-cli. Rename or remove it."),
        ErrorKind::EditRefused);
}

/// `old` with what Patchbay needs. The user's own timeouts and lists stay.
YamlValue entryFor(const KnownAgent &agent, const YamlValue &old, const Launch &launch)
{
    YamlValue entry = old;
    const YamlValue needed = parseYaml(agent.entryKeys)->root.value;
    const auto addNeeded = [&](const QString &key) {
        if (needed.contains(key) && (entry[key].isNull() || needed[key].kind() == YamlValue::Kind::Boolean))
            entry.set(key, needed[key]);
    };
    addNeeded("name");
    addNeeded("type");

    QList<YamlValue> arguments;
    for (const QString &argument : launch.arguments)
        arguments.append(YamlValue::text(argument));
    const YamlValue program = YamlValue::text(launch.program);
    if (agent.format == AgentFormat::OpenCode) {
        entry.set("command", YamlValue::list(QList{program} + arguments));
    } else {
        entry.set(agent.format == AgentFormat::Goose ? "cmd" : "command", program);
        entry.set("args", YamlValue::list(arguments));
    }
    if (old["command"]["env"].isMap())
        entry.set("env", old["command"]["env"]);

    for (const QString &key : needed.keys())
        addNeeded(key);
    if (entry["enabled"].toBool() == false)
        entry.set("enabled", YamlValue::boolean(true));
    if (entry["disabled"].toBool() == true)
        entry.set("disabled", YamlValue::boolean(false));
    return entry;
}

/// Does the steps up to the first that fails.
Result<QByteArray> textAfter(const ConfigText &config, const QList<std::function<Status()>> &steps)
{
    for (const auto &step : steps) {
        if (const Status done = step(); !done)
            return done.error();
    }
    return config.text();
}

/// Sets those keys of the entry in which `wanted` differs from `old`, one by one, so that the others keep their text.
Status changeOwnEntry(const KnownAgent &agent, ConfigText &config, const YamlValue &old, const YamlValue &wanted)
{
    for (const QString &key : wanted.keys()) {
        if (old.contains(key) && old[key] == wanted[key])
            continue;
        if (const Status changed = config.set(ownPath(agent, {key}), wanted[key]); !changed)
            return changed;
    }
    QStringList removed = old.keys();
    removed.removeIf([&](const QString &key) { return wanted.contains(key); });
    return config.remove(ownPath(agent), removed);
}

/// The steps of taking back what led from `before` to `after`.
struct Disconnection
{
    const KnownAgent &agent;
    const ConfigText &before;
    const ConfigText &after;
    ConfigText &now;

    Status restoreServers() const
    {
        const YamlValue kept = after.value({agent.serversKey});
        QStringList takenOut = before.value({agent.serversKey}).keys();
        takenOut.removeIf([&](const QString &name) { return kept.contains(name); });
        return now.restore({agent.serversKey}, takenOut, before);
    }

    Status revertOwnEntry() const
    {
        const QStringList path = ownPath(agent);
        const Launch current = launchOf(agent, now.value(path));
        const Launch written = launchOf(agent, after.value(path));
        // The user has removed the entry, or given its name to another server.
        if (current.program.isEmpty() || (!isPatchbay(current.program) && current.program != written.program))
            return Done{};
        // Another home has connected the agent since.
        for (const char *option : {"--home", "--profile", "--host"}) {
            if (current.valuesOf(option) != written.valuesOf(option))
                return Done{};
        }
        if (before.contains(path))
            return changeOwnEntry(agent, now, after.value(path), before.value(path));
        return now.remove({agent.serversKey}, {ownEntryName});
    }

    Status revertServersKey() const
    {
        const QStringList path{agent.serversKey};
        if (before.value(path).isMap() || now.value(path) != YamlValue::map() || now.holdsComment(path))
            return Done{};
        return before.contains(path) ? now.set(path, {}) : now.remove({}, path);
    }

    Status revertAllowed() const
    {
        if (!isLeftOut(agent, before) || isLeftOut(agent, after) || !now.value(allowedServersPath()).isList())
            return Done{};
        return changeList(now, allowedServersPath(), std::nullopt);
    }

    Status revertExcluded() const
    {
        const QStringList &list = excludedServersPath();
        if (!isExcluded(agent, before) || isExcluded(agent, after) || isExcluded(agent, now))
            return Done{};
        return changeList(now, list, before.value(list).items().indexOf(ownName()));
    }
};

} // namespace

QString Launch::commandLine(OperatingSystem system) const
{
    QString line = quotedForTerminal(program, system);
    for (const QString &word : arguments)
        line += u' ' + quotedForTerminal(word, system);
    return line;
}

QStringList Launch::valuesOf(const QString &option) const
{
    QStringList values;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == option)
            values.append(arguments.value(i + 1));
        else if (arguments[i].startsWith(option + u'='))
            values.append(arguments[i].sliced(option.size() + 1));
    }
    return values;
}

Result<std::optional<OwnEntry>> ownEntryIn(const KnownAgent &agent, const QByteArray &text)
{
    const Result<ConfigText::Pointer> opened = ConfigText::open(agent, text);
    if (!opened)
        return opened.error();
    const ConfigText &config = **opened;
    if (!config.contains(ownPath(agent)))
        return std::optional<OwnEntry>();
    const YamlValue entry = config.value(ownPath(agent));
    const bool isOff = entry["enabled"].toBool() == false || entry["disabled"].toBool() == true
                       || isLeftOut(agent, config) || isExcluded(agent, config);
    return std::optional(OwnEntry{launchOf(agent, entry), !isOff});
}

Result<QByteArray> connectedText(const KnownAgent &agent, const QByteArray &text, const Launch &launch,
                                 const QStringList &takenOut)
{
    const Result<ConfigText::Pointer> opened = ConfigText::open(agent, text);
    if (!opened)
        return opened.error();
    ConfigText &config = **opened;
    const bool exists = config.contains(ownPath(agent));
    const YamlValue old = config.value(ownPath(agent));
    if (const QString program = launchOf(agent, old).program;
        exists && (program.isEmpty() || (!isPatchbay(program) && program != launch.program)))
        return foreignEntry(old);

    const YamlValue entry = entryFor(agent, old, launch);
    QStringList others = takenOut;
    others.removeAll(ownEntryName);
    const int allowedLine = config.value(allowedServersPath()).line();
    const int excludedLine = config.value(excludedServersPath()).line();
    // The entry comes first, so that it is laid out like the servers that go.
    return textAfter(
        config, {[&] { return exists ? changeOwnEntry(agent, config, old, entry) : config.set(ownPath(agent), entry); },
                 [&] { return config.remove({agent.serversKey}, others); },
                 [&] { return joinAllowed(agent, config, allowedLine); },
                 [&] { return leaveExcluded(agent, config, excludedLine); }});
}

Result<QByteArray> disconnectedText(const KnownAgent &agent, const QByteArray &before, const QByteArray &after,
                                    const QByteArray &now)
{
    if (now == after)
        return before;
    const std::array configs{ConfigText::open(agent, now), ConfigText::open(agent, before),
                             ConfigText::open(agent, after)};
    for (const Result<ConfigText::Pointer> &config : configs) {
        if (!config)
            return config.error();
    }
    const Disconnection steps{.agent = agent, .before = **configs[1], .after = **configs[2], .now = **configs[0]};
    return textAfter(steps.now, {[&] { return steps.restoreServers(); }, [&] { return steps.revertOwnEntry(); },
                                 [&] { return steps.revertServersKey(); }, [&] { return steps.revertAllowed(); },
                                 [&] { return steps.revertExcluded(); }});
}

Result<QByteArray> withoutOwnEntry(const KnownAgent &agent, const QByteArray &text)
{
    const Result<ConfigText::Pointer> opened = ConfigText::open(agent, text);
    if (!opened)
        return opened.error();
    ConfigText &config = **opened;
    const YamlValue entry = config.value(ownPath(agent));
    if (const QString program = launchOf(agent, entry).program; !program.isEmpty() && !isPatchbay(program))
        return foreignEntry(entry);
    return textAfter(config, {[&] { return config.remove({agent.serversKey}, {ownEntryName}); }});
}

} // namespace patchbay
