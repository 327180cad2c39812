#include "core/config/sandbox/wrappedentry.h"

#include "core/base/text.h"
#include "core/platform/programsearch.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace patchbay {

namespace {

struct ParsedWrapper
{
    SandboxWrapper wrapper;
    qsizetype commandIndex; ///< In `args`.
};

bool takeOption(SandboxWrapper &wrapper, const QString &option, const QString &value)
{
    if (option == "--read")
        wrapper.policy.read.append(value);
    else if (option == "--write")
        wrapper.policy.write.append(value);
    else if (option == "--allow")
        wrapper.policy.hosts.append(value);
    else if (option == "--env")
        wrapper.variables.append(value);
    else if (option == "--home")
        wrapper.home = value;
    else if (option == "--id")
        wrapper.id = value;
    else
        return false;
    return true;
}

std::optional<ParsedWrapper> parseWrapper(const YamlValue &entry)
{
    const YamlValue arguments = entry["args"];
    const QList<YamlValue> &words = arguments.items();
    if (!arguments.isList() || words.value(0).toText() != sandboxVerb || !entry["url"].toText().isEmpty())
        return std::nullopt;
    SandboxWrapper wrapper{.program = entry["command"].toText().trimmed()};
    if (QFileInfo(wrapper.program).baseName() != "patchbay-cli")
        return std::nullopt;
    for (qsizetype i = 1; i + 1 < words.size(); ++i) {
        const QString word = words[i].toText();
        if (word == "--")
            return ParsedWrapper{wrapper, i + 1};
        if (word == "--any-host") {
            wrapper.policy.anyHost = true;
            continue;
        }
        const QString value = word.contains(u'=') ? word.section(u'=', 1) : words[++i].toText();
        if (!takeOption(wrapper, word.section(u'=', 0, 0), value))
            break;
    }
    return std::nullopt;
}

/// Problems of the new value are reported where the old one stood.
void replaceKey(YamlValue &entry, const QString &key, YamlValue value)
{
    value.setLine(entry[key].line());
    entry.set(key, value);
}

} // namespace

std::optional<SandboxWrapper> wrapperOf(const YamlValue &entry)
{
    const std::optional<ParsedWrapper> parsed = parseWrapper(entry);
    return parsed ? std::optional(parsed->wrapper) : std::nullopt;
}

YamlValue withoutWrapper(YamlValue entry)
{
    const std::optional<ParsedWrapper> parsed = parseWrapper(entry);
    if (!parsed)
        return entry;
    QList<YamlValue> words = entry["args"].items().sliced(parsed->commandIndex);
    entry.set("command", words.takeFirst());
    if (words.isEmpty() && !entry.inherits())
        entry.remove("args");
    else
        replaceKey(entry, "args", YamlValue::list(words));
    return entry;
}

YamlValue withWrapper(YamlValue entry, const SandboxWrapper &wrapper)
{
    if (entry["command"].toText().isEmpty() || !entry["url"].toText().isEmpty())
        return entry;
    QList<YamlValue> words;
    for (const QString &word : wrapper.arguments())
        words.append(YamlValue::text(word));
    replaceKey(entry, "args", YamlValue::list(words << entry["command"] << entry["args"].items()));
    replaceKey(entry, "command", YamlValue::text(wrapper.program));
    return entry;
}

SandboxWrapper newWrapper(const SandboxPolicy &policy, const QString &name, const YamlValue &entry,
                          const Environment &environment)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_]+");
    // A different server that later takes the name must not find this one's files.
    QStringList identity{environment.profile, name, entry["command"].toText()};
    const YamlValue arguments = entry["args"];
    for (const YamlValue &argument : arguments.items())
        identity.append(argument.toText());
    const QString id = QString(name).replace(unfit, "_").left(40) + u'-' + shortHash(identity.join(u'\n'));
    return updatedWrapper({.policy = policy, .id = id}, entry, environment);
}

SandboxWrapper updatedWrapper(SandboxWrapper wrapper, const YamlValue &entry, const Environment &environment)
{
    wrapper.program = siblingProgram("patchbay-cli");
    wrapper.variables = entry["env"].keys();
    const QString root = configRootOf(environment);
    const bool isUsual = root == expandTilde(defaultHermesHome(environment.process), environment.userHome())
                         && !wrapper.variables.contains("HOME") && !wrapper.variables.contains("HERMES_HOME");
    wrapper.home = isUsual ? QString() : root;
    return wrapper;
}

QString configRootOf(const Environment &environment)
{
    return environment.profile == "default" ? environment.homeFolder : environment.homeFolder.section(u'/', 0, -3);
}

} // namespace patchbay
