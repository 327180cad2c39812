#include "core/import/installers.h"

#include "core/base/text.h"
#include "core/import/commandsnippet.h"
#include "core/import/sources/toolrules.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

struct InstallerOption
{
    enum class Kind { Text, Number, Variables, Header, Names, Flag, Remainder };

    QStringList spellings;
    QString key; ///< In the agent's own entry, with a dot after a section. Empty if it says nothing about the server.
    Kind kind = Kind::Text;
};

/// An agent's `mcp add`.
struct Installer
{
    QString program;
    QString agent;
    QList<InstallerOption> options;
    bool readsOptionsAfterCommand = false;
};

const QList<Installer> &installers()
{
    using enum InstallerOption::Kind;
    static const QList<InstallerOption> usual{{{"-e", "--env"}, "env", Variables},
                                              {{"-H", "--header"}, "headers", Header},
                                              {{"-t", "--transport", "--type"}, "type"},
                                              {{"-s", "--scope"}, {}},
                                              {{"--url"}, "url"}};
    static const QList<InstallerOption> gemini = usual
                                                 + QList<InstallerOption>{{{"--timeout"}, "timeout", Number},
                                                                          {{"--trust"}, {}, Flag},
                                                                          {{"--description"}, {}},
                                                                          {{"--include-tools"}, "includeTools", Names},
                                                                          {{"--exclude-tools"}, "excludeTools", Names}};
    const auto with = [](const QList<InstallerOption> &base, const QList<InstallerOption> &own) { return base + own; };
    static const QList<Installer> all{
        {"claude", "claude-code",
         with(usual, {{{"--client-id"}, "oauth.clientId"},
                      {{"--client-secret"}, "oauth.clientSecret", Flag},
                      {{"--callback-port"}, "oauth.callbackPort", Number},
                      {{"--web"}, {}, Flag}}),
         true},
        {"codex", "codex",
         with(usual, {{{"--bearer-token-env-var"}, "bearer_token_env_var"},
                      {{"--oauth-client-id"}, "oauth.client_id"},
                      {{"--oauth-client-secret"}, "oauth.client_secret"},
                      {{"--oauth-resource"}, "oauth_resource"},
                      {{"--oauth-client-registration", "--enable", "--disable"}, {}}})},
        {"gemini", "gemini", gemini, true},
        {"qwen", "qwen",
         with(gemini, {{{"--oauth-client-id"}, "oauth.clientId"},
                       {{"--oauth-client-secret"}, "oauth.clientSecret"},
                       {{"--oauth-redirect-uri"}, "oauth.redirectUri"},
                       {{"--oauth-authorization-url"}, "oauth.authorizationUrl"},
                       {{"--oauth-token-url"}, "oauth.tokenUrl"},
                       {{"--oauth-scopes"}, "oauth.scopes", Names}}),
         true},
        {"copilot", "copilot",
         with(usual, {{{"--tools"}, "tools", Names},
                      {{"--timeout"}, "timeout", Number},
                      {{"--json", "--show-secrets"}, {}, Flag}})},
        {"amp", {}, with(usual, {{{"--workspace"}, {}, Flag}})},
        {"hermes", "hermes",
         with(usual, {{{"--command"}, "command"},
                      {{"--args"}, "args", Remainder},
                      {{"--auth"}, "auth"},
                      {{"--connect-timeout"}, "connect_timeout", Number}})},
    };
    return all;
}

void setAt(YamlValue &entry, const QStringList &path, const YamlValue &value)
{
    YamlValue section = entry[path.first()];
    section.set(path.last(), value);
    entry.set(path.first(), path.size() == 1 ? value : section);
}

/// `NAME=value` or `Name: value`.
void putPair(YamlValue &entry, const QString &section, const QString &text)
{
    const qsizetype end = text.indexOf(QRegularExpression(section == "env" ? "=" : "[:=]"));
    const QString name = text.left(end).trimmed();
    setAt(entry, {section, name},
          YamlValue::text(end < 0 && section == "env" ? "${" + name + u'}'
                          : end < 0                   ? QString()
                                                      : text.sliced(end + 1).trimmed()));
}

bool isServerUrl(const QString &word)
{
    return word.contains(QRegularExpression("^https?://"));
}

void putTarget(YamlValue &entry, const QStringList &words)
{
    const bool isRemote = entry["type"].toText() == "http" || entry["type"].toText() == "sse";
    if (words.size() == 1 && (isServerUrl(words.first()) || isRemote)) {
        entry.set("url", YamlValue::text(words.first()));
    } else if (!words.isEmpty()) {
        entry.set("command", YamlValue::text(words.first()));
        entry.set("args", listOfTexts(words.sliced(1)));
    }
}

void takeOption(YamlValue &entry, const InstallerOption &option, QStringList &words)
{
    using enum InstallerOption::Kind;
    if (const QString word = words.takeFirst(); word.contains(u'=') && option.kind != Flag)
        words.prepend(word.section(u'=', 1));
    const QString text =
        option.kind == Flag || option.kind == Remainder || words.isEmpty() ? QString() : words.takeFirst();
    YamlValue value = YamlValue::text(text);
    switch (option.kind) {
    case Variables:
        putPair(entry, option.key, text);
        while (isAssignment(words.value(0)))
            putPair(entry, option.key, words.takeFirst());
        return;
    case Header:
        putPair(entry, option.key, text);
        while (words.value(0).contains(QRegularExpression(R"(^[\w-]+: )")))
            putPair(entry, option.key, words.takeFirst());
        return;
    case Text:
        break;
    case Number:
        value = YamlValue::plain(text);
        break;
    case Names:
        value =
            listOfTexts(textsIn(entry[option.key]) + text.split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts));
        break;
    case Flag: // Claude Code asks for the client's secret, or takes it from this variable.
        value = YamlValue::text("${MCP_CLIENT_SECRET}");
        break;
    case Remainder:
        value = listOfTexts(std::exchange(words, {}));
        break;
    }
    if (!option.key.isEmpty())
        setAt(entry, option.key.split(u'.'), value);
}

/// Returns the words that are no options: the name, and the server's command or URL.
Result<QStringList> takeOptions(YamlValue &entry, const Installer &installer, QStringList words)
{
    QStringList operands;
    while (!words.isEmpty() && words.first() != "--") {
        const QString spelling = words.first().section(u'=', 0, 0);
        const auto option = std::ranges::find_if(
            installer.options, [&](const InstallerOption &known) { return known.spellings.contains(spelling); });
        const bool hasCommand = operands.size() >= 2 && !isServerUrl(operands[1]);
        if (hasCommand && (!installer.readsOptionsAfterCommand || runsContainers(operands[1])))
            return operands + words;
        if (option != installer.options.end() && !(hasCommand && option->key == "url"))
            takeOption(entry, *option, words);
        else if (hasCommand || !spelling.startsWith(u'-'))
            operands.append(words.takeFirst());
        else
            return Error{
                ErrorKind::BadInput,
                Message::tr(
                    "Patchbay does not know the option “%1”. Remove it or, if it is the server’s, put “--” before the command.")
                    .arg(spelling)};
    }
    return operands + words.mid(1);
}

Result<Snippet> readJsonArgument(const QString &json, const QString &agent)
{
    const Result<YamlValue> entry = parseDocument(json, DocumentSyntax::Json);
    return entry ? Result<Snippet>({.document = *entry, .agent = agent, .isOneEntry = true}) : entry.error();
}

Result<Snippet> readInstaller(const Installer &installer, const QString &verb, const QStringList &words)
{
    Snippet snippet{.agent = installer.agent, .isOneEntry = true};
    YamlValue &entry = snippet.document;
    const Result<QStringList> operands = takeOptions(entry, installer, words);
    if (!operands)
        return operands.error();
    if (verb == "add-json") {
        const Result<Snippet> given = readJsonArgument(operands->value(1), installer.agent);
        if (!given)
            return given.error();
        const YamlValue secret = entry["oauth"]["clientSecret"];
        entry = given->document;
        if (!secret.isNull())
            setAt(entry, {"oauth", "clientSecret"}, secret);
    } else {
        putTarget(entry, operands->mid(1));
    }
    if (!entry.contains("command") && !entry.contains("url"))
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "The command needs a name, and then the server’s command or URL. Check that all of it was copied.")};
    entry.set("name", YamlValue::text(operands->value(0)));
    // Hermes then asks for a key, and keeps it under this name.
    if (entry["auth"].toText() == "header") {
        entry.remove("auth");
        const QString stem =
            nameForModels(operands->value(0)).replace(u'-', u'_').toUpper().remove(QRegularExpression("^_+|_+$"));
        setAt(entry, {"headers", "Authorization"}, YamlValue::text("Bearer ${MCP_" + stem + "_API_KEY}"));
    }
    return snippet;
}

/// The start of the command, if it installs or registers something instead of being a server.
QString otherInstaller(const QStringList &words)
{
    static const QRegularExpression installer(
        R"(^(\S+ ){1,4}?mcp (add|install)[\w-]*(?= |$)|^(\S+ ){0,3}?(@smithery/cli|smithery|mcpm|fastmcp|@michaellatman/mcp-get|mcp-get|mcp)(@\S+)? (install|add)(?= |$))"
        R"(|^(\S+ ){0,3}?(install-mcp|add-mcp|mcp-add)(@\S+)?(?= |$)|^\S+ --(add-mcp|install-extension))"
        R"(|^(sudo )?(npm|pnpm|yarn|bun|pip3?|pipx|uv( tool| pip)?|brew|cargo|go|apt(-get)?|winget|dotnet tool|\S+ (extensions?|plugins?)) (install|i|add)(?= |$))"
        R"(|^(git clone|(docker|podman) (pull|build))(?= |$)|^/(plugin|mcp)(?= ))");
    return installer.match(words.mid(0, 8).join(u' ')).captured();
}

} // namespace

Result<Snippet> readCommand(QStringList words)
{
    YamlValue entry = YamlValue::map();
    while (isAssignment(words.value(0)))
        putPair(entry, "env", words.takeFirst());

    const QString program = programName(words.value(0));
    const auto installer = std::ranges::find(installers(), program, &Installer::program);
    if (installer != installers().end() && words.value(1) == "mcp"
        && (words.value(2) == "add" || words.value(2) == "add-json"))
        return readInstaller(*installer, words[2], words.sliced(3));
    if (const qsizetype option = words.indexOf(QRegularExpression("--add-mcp(=(?s:.*))?")); option > 0) {
        const QString json = words[option].contains(u'=') ? words[option].section(u'=', 1) : words.value(option + 1);
        // READMEs escape the quotes for Windows' shells.
        const QString quote = QRegularExpression(R"(^\s*\{\s*(\\"|"""))").match(json).captured(1);
        return readJsonArgument(quote.isEmpty() ? json : QString(json).replace(quote, "\""),
                                program == "cursor" ? "cursor" : "vscode");
    }
    if (const QString other = otherInstaller(words); !other.isEmpty())
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "“%1” is an installer, not a server. Give the server’s own command, its URL or its JSON config.")
                .arg(other)};
    putTarget(entry, words);
    return Snippet{entry};
}

} // namespace patchbay
