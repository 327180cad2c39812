#include "app/cli/commandline.h"

#include "app/cli/verbs.h"
#include "app/common/homeoptions.h"
#include "core/base/text.h"

namespace patchbay {
namespace {

struct Option
{
    QString name;
    QString valueName;
    Message summary;
};

const QList<Verb> &allVerbs()
{
    constexpr qsizetype many = std::numeric_limits<qsizetype>::max();
    static const QList<Verb> all{
        {"list", "", Message::tr("List the configured servers, without connecting."), 0, 0, {"names"}, verbs::list},
        {"status", "[NAME]", Message::tr("Connect to the servers and show their status."), 0, 1, {}, verbs::status},
        {"tools", "[NAME]", Message::tr("List the enabled tools."), 0, 1, {"all", "agent"}, verbs::tools},
        {"search",
         "QUERY",
         Message::tr("Search for tools by what they do, best match first."),
         1,
         many,
         {"agent", "limit"},
         verbs::search},
        {"probe", "NAME", Message::tr("Test the connection to a server, and time each step."), 1, 1, {}, verbs::probe},
        {"logs", "NAME", Message::tr("Show a server’s log."), 1, 1, {"follow"}, verbs::logs},
        {"call",
         "NAME TOOL [JSON]",
         Message::tr("Call an enabled tool, by its original name."),
         2,
         3,
         {"answer"},
         verbs::call,
         Verb::Role::UsesOneServer},
        {"enable", "NAME", Message::tr("Enable a server."), 1, 1, {}, verbs::enable, Verb::Role::UsesOneServer},
        {"disable", "NAME", Message::tr("Disable a server."), 1, 1, {}, verbs::disable, Verb::Role::UsesOneServer},
        {"filter",
         "NAME",
         Message::tr("Show or change which of a server’s tools are enabled."),
         1,
         1,
         {"hide", "expose", "include", "exclude", "drop", "resources", "prompts"},
         verbs::filter,
         Verb::Role::UsesOneServer},
        {"sandbox",
         "NAME",
         Message::tr("Run a local server in a sandbox, or change the folders and hosts that it can use."),
         1,
         1,
         {"read", "write", "allow", "drop", "any-host", "listed-hosts", "reinstall", "off"},
         verbs::sandbox,
         Verb::Role::UsesOneServer},
        {"catalog",
         "[QUERY]",
         Message::tr("Search the built-in catalog or a registry for servers to add."),
         0,
         many,
         {"registry", "limit"},
         verbs::catalog,
         Verb::Role::UsesEngineForRegistry},
        {"install",
         "ID",
         Message::tr("Add a server from the catalog or a registry."),
         1,
         1,
         {"registry", "name", "set", "no-sandbox", "dry-run"},
         verbs::install},
        {"add",
         "NAME (--url URL | -- COMMAND ARGS…)",
         Message::tr("Add a server by its URL or its command."),
         1,
         many,
         {"url", "sse", "header", "env", "cwd", "sandbox"},
         verbs::add},
        {"remove", "NAME", Message::tr("Remove a server."), 1, 1, {}, verbs::remove, Verb::Role::UsesOneServer},
        {"import",
         "(FILE | --all)",
         Message::tr("Import servers from a config file or snippet, or from all agents that are found."),
         0,
         1,
         {"all", "dry-run", "move-secrets"},
         verbs::importServers},
        {"login",
         "NAME",
         Message::tr("Sign in to a hosted server with OAuth."),
         1,
         1,
         {"flow", "register-afresh"},
         verbs::login},
        {"logout",
         "NAME",
         Message::tr("Sign out and revoke the tokens. If you use Hermes, it is signed out too."),
         1,
         1,
         {},
         verbs::logout},
        {"reauth",
         "(NAME | --all)",
         Message::tr("Sign in again. The old sign-in is kept until the new one works."),
         0,
         1,
         {"all", "flow", "register-afresh"},
         verbs::reauth},
        {"review",
         "NAME [TOOL…]",
         Message::tr("Show which tool definitions have changed since they were approved."),
         1,
         many,
         {"accept"},
         verbs::review},
        {"agents",
         "",
         Message::tr("List the agents that are found or added, and which are connected."),
         0,
         0,
         {},
         verbs::agents},
        {"connect",
         "AGENT",
         Message::tr("Add Patchbay to an agent’s config."),
         1,
         1,
         {"adopt", "dry-run"},
         verbs::connectAgent},
        {"disconnect",
         "AGENT",
         Message::tr("Remove Patchbay from an agent’s config, undoing “connect”."),
         1,
         1,
         {"dry-run"},
         verbs::disconnectAgent},
        {"access",
         "AGENT",
         Message::tr("Show or change which servers and tools an agent can use."),
         1,
         1,
         {"servers", "all-servers", "read-only", "mode", "budget", "block", "ask", "allow", "drop", "remove"},
         verbs::access},
        {"override",
         "NAME TOOL",
         Message::tr("Show or customize a tool’s name, description and pinned arguments."),
         2,
         2,
         {"name", "description", "pin", "unpin", "reset"},
         verbs::overrideTool,
         Verb::Role::UsesOneServer},
        {"serve",
         "",
         Message::tr("Run as one MCP server that gives an agent the enabled tools of all your servers."),
         0,
         0,
         {"agent", "search", "http", "no-token", "only", "toolset", "private"},
         verbs::serve,
         Verb::Role::Serves},
        {"token",
         "",
         Message::tr("Print the bearer token of the HTTP endpoint."),
         0,
         0,
         {"agent", "revoke"},
         verbs::token},
        {"reload",
         "",
         Message::tr("Make the running engine reload the config and refresh every server."),
         0,
         0,
         {},
         verbs::reload},
        {"secrets-command",
         "[allow|forbid]",
         Message::tr("Show the config’s secrets command, or allow or forbid running it."),
         0,
         1,
         {},
         verbs::secretsCommand},
        {"doctor",
         "",
         Message::tr("Run diagnostics, and suggest a fix for each problem."),
         0,
         0,
         {"diagnostics"},
         verbs::doctor,
         Verb::Role::Examines},
        {"daemon",
         "",
         Message::tr("Run the engine without a window, until interrupted."),
         0,
         0,
         {"until-idle"},
         verbs::daemon,
         Verb::Role::RunsEngine},
        {"relay",
         "DESTINATION LINK",
         Message::tr("Forward an OAuth callback to a program that is signing in on a remote host."),
         2,
         2,
         {},
         verbs::relay,
         Verb::Role::NeedsNoHost},
        {sandboxVerb,
         "-- COMMAND ARGS…",
         Message::tr("Run a command in a sandbox. “sandbox” writes this into a server’s config."),
         1,
         many,
         {"read", "write", "allow", "any-host", "env", "id"},
         nullptr,
         Verb::Role::NeedsNoHost},
        {"bridge",
         "",
         Message::tr("Serve the control protocol on stdin and stdout. --host runs this over SSH."),
         0,
         0,
         {"one-shot"},
         verbs::bridge,
         Verb::Role::NeedsNoHost},
    };
    return all;
}

const QList<Option> &verbOptions()
{
    static const QList<Option> all{
        {"all",
         {},
         Message::tr(
             "With tools: include disabled tools. With reauth: every server that uses a sign-in. With import: every agent’s servers.")},
        {"names", {}, Message::tr("Print only the names, one per line.")},
        {"answer", "JSON",
         Message::tr("If the tool asks you to fill in a form, submit these values and the form’s defaults.")},
        {"flow", "browser|paste|device",
         Message::tr(
             "Open $BROWSER or the default browser; print the link and let you paste the callback URL; or use a device code.")},
        {"register-afresh", {}, Message::tr("Re-register the OAuth client, instead of using the saved one.")},
        {"follow", {}, Message::tr("Keep printing new lines. Starts the server if no engine is running.")},
        {"hide", "TOOL", Message::tr("Disable one tool.")},
        {"expose", "TOOL", Message::tr("Enable one tool.")},
        {"include", "PATTERN", Message::tr("Add a rule to the allowlist: only matching tools are enabled.")},
        {"exclude", "PATTERN", Message::tr("Add a rule to the blocklist: matching tools are disabled.")},
        {"servers", "A,B", Message::tr("Give the agent only these servers.")},
        {"all-servers", {}, Message::tr("Give the agent all servers, including those added later.")},
        {"read-only", "on|off", Message::tr("Give the agent only tools that are marked read-only.")},
        {"mode", "auto|list|search",
         Message::tr("Give the agent a full tool list, or tool search. “auto” chooses by the list’s size.")},
        {"budget", "TOKENS|none|default",
         Message::tr("In auto mode, switch to tool search when the list exceeds this many tokens.")},
        {"block", "SERVER:PATTERN", Message::tr("Block matching tools for this agent.")},
        {"ask", "SERVER:PATTERN", Message::tr("Ask for approval in the window before each call of a matching tool.")},
        {"allow", "SERVER:PATTERN",
         Message::tr("Allow matching tools, as an exception to a broader --block or --ask rule.")},
        {"drop", "RULE", Message::tr("Remove a rule.")},
        {"remove", {}, Message::tr("Delete the agent’s access rules, so that it gets no tools.")},
        {"name", "NAME",
         Message::tr(
             "With override: the tool name that agents see, after the server’s prefix. With install: the server’s name.")},
        {"description", "TEXT", Message::tr("The tool description that agents see.")},
        {"pin", "KEY=JSON", Message::tr("Always send this argument, and hide it from agents.")},
        {"unpin", "KEY", Message::tr("Let agents set this argument again.")},
        {"reset", {}, Message::tr("Restore the tool’s original name, description and arguments.")},
        {"agent", "AGENT", Message::tr("Apply this agent’s access rules.")},
        {"search", {}, Message::tr("Replace the tool list with four tools that search for and call the others.")},
        {"limit", "N", Message::tr("Show at most N results.")},
        {"revoke", {}, Message::tr("Revoke the token, and end the sessions that use it.")},
        {"resources", "on|off", Message::tr("Enable or disable the list_resources and read_resource tools.")},
        {"prompts", "on|off", Message::tr("Enable or disable the list_prompts and get_prompt tools.")},
        {"accept", {}, Message::tr("Approve the current definitions.")},
        {"http", "PORT", Message::tr("Serve at http://127.0.0.1:PORT/mcp, instead of on stdin and stdout.")},
        {"no-token", {}, Message::tr("With --http: do not require a bearer token.")},
        {"only", "NAME", Message::tr("Serve only this server, with no prefix on its tool names.")},
        {"toolset", "mcp-NAME", Message::tr("Serve only this server’s tools. Repeat for more servers.")},
        {"private", {}, Message::tr("Run separate copies of the servers for this agent, in the current directory.")},
        {"until-idle", {}, Message::tr("Exit a few seconds after the last client disconnects.")},
        {"one-shot", {}, Message::tr("If no engine is running, start only the servers that commands need.")},
        {"diagnostics", {}, Message::tr("Print details for a bug report, without secrets.")},
        {"dry-run", {}, Message::tr("Show what would change, without changing anything.")},
        {"adopt", {}, Message::tr("Also move the agent’s own servers into Patchbay.")},
        {"registry", "URL|default",
         Message::tr(
             "Use a registry instead of the built-in catalog. “default” is the one that you configured, or else the official one.")},
        {"set", "INPUT=VALUE",
         Message::tr("Set a value that the server needs. For a secret, leave this out and type it at the prompt.")},
        {"move-secrets", {}, Message::tr("Move plain-text secrets to .env, and refer to them as variables.")},
        {"url", "URL", Message::tr("The URL of a hosted server.")},
        {"sse", {}, Message::tr("Use the legacy HTTP+SSE transport, without trying Streamable HTTP first.")},
        {"header", "NAME:VALUE",
         Message::tr("An HTTP header to send. For a secret, write '${VARIABLE}' and set it in .env.")},
        {"env", "NAME=VALUE",
         Message::tr("An environment variable for the server. For a secret, write '${VARIABLE}' and set it in .env.")},
        {"cwd", "DIR", Message::tr("The server’s working directory.")},
        {"sandbox", {}, Message::tr("Run it in a sandbox from its first start, without your files or the network.")},
        {"no-sandbox", {}, Message::tr("Add it without the sandbox that the catalog gives it.")},
        {"read", "DIR", Message::tr("Let it read this folder.")},
        {"write", "DIR", Message::tr("Let it read and write this folder.")},
        {"any-host", {}, Message::tr("Let it connect anywhere, including this computer and the local network.")},
        {"listed-hosts", {}, Message::tr("Undo --any-host.")},
        {"reinstall", {}, Message::tr("Have npx or uvx install its packages again, to get a newer version.")},
        {"off", {}, Message::tr("Remove the sandbox.")},
        {"id", "NAME", Message::tr("The name of its private home. By default it is made from the command.")},
    };
    return all;
}

/// The sandbox's commands give some options a meaning of their own.
Option asSeenBy(const Verb &verb, const Option &option)
{
    static const QList<Option> ofSandbox{
        {"allow", "HOST[:PORT]",
         Message::tr(
             "Let it connect to a name, to *.example.com or to an address. The ports are 80 and 443 by default.")},
        {"drop", "DIR|HOST", Message::tr("Take back a folder or a host.")},
        {"env", "NAME", Message::tr("Pass this environment variable on to it.")}};
    const auto own = std::ranges::find(ofSandbox, option.name, &Option::name);
    return verb.name.startsWith("sandbox") && own != ofSandbox.end() ? *own : option;
}

QString helpLine(const QString &term, const QString &meaning)
{
    constexpr qsizetype column = 24;
    return "  " + (term.size() < column ? term.leftJustified(column) : term + u'\n' + QString(column + 2, u' '))
           + meaning + u'\n';
}

Error wrongUsage(const Message &cause, const Verb *verb = nullptr)
{
    return {ErrorKind::BadInput,
            Message::tr("%1 See “patchbay-cli %2--help”.").arg(cause).arg(verb ? verb->name + u' ' : QString())};
}

} // namespace

CommandLine::CommandLine()
{
    m_parser.addOptions(homeOptions());
    m_parser.addOptions({QCommandLineOption("json"), QCommandLineOption("restart-engine"),
                         QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const Option &option : verbOptions())
        m_parser.addOption({option.name, {}, option.valueName});
}

Status CommandLine::parse(const QStringList &arguments)
{
    const bool parsed = m_parser.parse(arguments);
    const QString name = m_parser.positionalArguments().value(0);
    const auto verb = std::ranges::find(allVerbs(), name, &Verb::name);
    m_verb = verb == allVerbs().end() ? nullptr : &*verb;
    if (!parsed && (name == "add" || name == sandboxVerb))
        return wrongUsage(Message::tr("%1 Put “--” before a server’s command.").arg(m_parser.errorText()), m_verb);
    if (!parsed)
        return wrongUsage(Message::verbatim(m_parser.errorText()), m_verb);
    if (m_parser.isSet("help") || m_parser.isSet("version"))
        return Done{};
    if (m_verb)
        return checkAgainstVerb();
    if (name.isEmpty())
        return wrongUsage(Message::tr("Give a command, such as “status”."));

    QStringList names;
    for (const Verb &known : allVerbs())
        names.append(known.name);
    const QString nearest = nearMiss(name, names);
    return wrongUsage((nearest.isEmpty() ? Message::tr("There is no command “%1”.")
                                         : Message::tr("There is no command “%1”. Did you mean “%2”?"))
                          .arg(name)
                          .arg(nearest));
}

Status CommandLine::checkAgainstVerb() const
{
    for (const Option &option : verbOptions()) {
        if (m_parser.isSet(option.name) && !m_verb->options.contains(option.name))
            return wrongUsage(Message::tr("“%1” does not take --%2.").arg(m_verb->name).arg(option.name), m_verb);
    }
    // As from a script's unset variable. Taken for no agent, it would lift every rule.
    if (m_parser.values("agent").size() > 1 || (m_parser.isSet("agent") && m_parser.value("agent").isEmpty()))
        return wrongUsage(Message::tr("--agent takes one agent’s name."), m_verb);
    if (m_parser.isSet("registry") && m_parser.value("registry").trimmed().isEmpty())
        return wrongUsage(Message::tr("--registry takes a URL, or “default”."), m_verb);
    if (m_parser.isSet("host") && m_parser.isSet("private"))
        return wrongUsage(Message::tr("--private runs the servers on this machine, and cannot be used with --host."),
                          m_verb);
    if (m_parser.isSet("host") && (m_verb->role == Verb::Role::RunsEngine || m_verb->role == Verb::Role::NeedsNoHost))
        return wrongUsage(Message::tr("“%1” runs on this machine, and does not take --host.").arg(m_verb->name),
                          m_verb);
    const qsizetype operands = m_parser.positionalArguments().size() - 1;
    if (operands < m_verb->minOperands || operands > m_verb->maxOperands)
        return wrongUsage(Message::tr("Usage: patchbay-cli %1.").arg((m_verb->name + u' ' + m_verb->syntax).trimmed()),
                          m_verb);
    return Done{};
}

bool CommandLine::needsAccess() const
{
    return QStringList{"access", "agents", "connect", "disconnect", "override", "search"}.contains(m_verb->name)
           || (m_verb->name == "import" && m_parser.isSet("all")) || m_parser.isSet("agent")
           || m_parser.isSet("revoke");
}

QString CommandLine::help() const
{
    QString text;
    if (m_verb) {
        text = tr("Usage: patchbay-cli %1 [OPTIONS] %2").arg(m_verb->name, m_verb->syntax).trimmed() + "\n\n"
               + m_verb->summary.toString() + u'\n';
    } else {
        text = tr(
            "Usage: patchbay-cli [OPTIONS] COMMAND …\n\nManage your MCP servers, and serve their tools to your agents. NAME is a server’s name.\n\nCommands:\n");
        for (const Verb &verb : allVerbs())
            text += helpLine(verb.name + u' ' + verb.syntax, verb.summary.toString());
    }
    text += tr("\nOptions:\n");
    for (const Option &general : verbOptions()) {
        if (!m_verb || !m_verb->options.contains(general.name))
            continue;
        const Option option = asSeenBy(*m_verb, general);
        text += helpLine("--" + option.name + u' ' + option.valueName, option.summary.toString());
    }
    for (const QCommandLineOption &option : homeOptions())
        text += helpLine("--" + option.names().first() + u' ' + option.valueName(), option.description());
    return text + helpLine("--json", tr("Print the result as one JSON document."))
           + helpLine(
               "--restart-engine",
               tr("First stop the running engine if it is an older or incompatible version, or is not responding."))
           + helpLine("-h, --help", tr("Show this help, or a command’s help."))
           + helpLine("--version", tr("Show the version."))
           + tr("\nExit codes: 0 success, 1 failed, 2 wrong usage or unknown name, 3 sign-in needed.");
}

} // namespace patchbay
