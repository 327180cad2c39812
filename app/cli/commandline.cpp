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
        {"list", "", Message::tr("Show the entries, without connecting."), 0, 0, {"names"}, verbs::list},
        {"status", "[NAME]", Message::tr("Connect, and show each server’s state."), 0, 1, {}, verbs::status},
        {"tools", "[NAME]", Message::tr("Show the tools that an agent gets."), 0, 1, {"all", "agent"}, verbs::tools},
        {"search",
         "QUERY",
         Message::tr("Find tools by what they do, the best match first."),
         1,
         many,
         {"agent", "limit"},
         verbs::search},
        {"probe", "NAME", Message::tr("Make a fresh connection, step by step, with timings."), 1, 1, {}, verbs::probe},
        {"logs", "NAME", Message::tr("Show a server’s log."), 1, 1, {"follow"}, verbs::logs},
        {"call",
         "NAME TOOL [JSON]",
         Message::tr("Call an exposed tool by its own name."),
         2,
         3,
         {"answer"},
         verbs::call,
         Verb::Role::UsesOneServer},
        {"enable", "NAME", Message::tr("Switch a server on."), 1, 1, {}, verbs::enable, Verb::Role::UsesOneServer},
        {"disable", "NAME", Message::tr("Switch a server off."), 1, 1, {}, verbs::disable, Verb::Role::UsesOneServer},
        {"filter",
         "NAME",
         Message::tr("Show or change which tools a server exposes."),
         1,
         1,
         {"hide", "expose", "include", "exclude", "drop", "resources", "prompts"},
         verbs::filter,
         Verb::Role::UsesOneServer},
        {"catalog",
         "[QUERY]",
         Message::tr("Find a server to add, in the built-in catalog or in a registry."),
         0,
         many,
         {"registry", "limit"},
         verbs::catalog,
         Verb::Role::UsesEngineForRegistry},
        {"install",
         "ID",
         Message::tr("Add a server of the catalog or of a registry."),
         1,
         1,
         {"registry", "name", "set", "dry-run"},
         verbs::install},
        {"add",
         "NAME (--url URL | -- COMMAND ARGS…)",
         Message::tr("Add a server."),
         1,
         many,
         {"url", "sse", "header", "env", "cwd"},
         verbs::add},
        {"remove", "NAME", Message::tr("Remove a server."), 1, 1, {}, verbs::remove, Verb::Role::UsesOneServer},
        {"import",
         "(FILE | --all)",
         Message::tr("Add the servers of a config or a snippet, or those of every agent that is found."),
         0,
         1,
         {"all", "dry-run", "move-secrets"},
         verbs::importServers},
        {"login", "NAME", Message::tr("Sign in to a hosted server."), 1, 1, {"flow", "register-afresh"}, verbs::login},
        {"logout", "NAME", Message::tr("Sign out, for Hermes too, and revoke the tokens."), 1, 1, {}, verbs::logout},
        {"reauth",
         "(NAME | --all)",
         Message::tr("Sign in again. The old sign-in stays until the new one works."),
         0,
         1,
         {"all", "flow", "register-afresh"},
         verbs::reauth},
        {"review",
         "NAME [TOOL…]",
         Message::tr("Show how tools’ definitions have changed since they were approved."),
         1,
         many,
         {"accept"},
         verbs::review},
        {"agents",
         "",
         Message::tr("Show the agents that are found or have an access, and which are connected."),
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
        {"disconnect", "AGENT", Message::tr("Take back what connect did."), 1, 1, {"dry-run"}, verbs::disconnectAgent},
        {"access",
         "AGENT",
         Message::tr("Show or change what an agent may use."),
         1,
         1,
         {"servers", "all-servers", "read-only", "mode", "budget", "block", "ask", "allow", "drop", "remove"},
         verbs::access},
        {"override",
         "NAME TOOL",
         Message::tr("Show or change how agents see a tool."),
         2,
         2,
         {"name", "description", "pin", "unpin", "reset"},
         verbs::overrideTool,
         Verb::Role::UsesOneServer},
        {"serve",
         "",
         Message::tr("Be one MCP server for an agent, with the exposed tools of all the others."),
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
         Message::tr("Have the running engine reread the config and refresh every server."),
         0,
         0,
         {},
         verbs::reload},
        {"secrets-command",
         "[allow|forbid]",
         Message::tr("Show the config’s secrets command, or say whether Patchbay may run it."),
         0,
         1,
         {},
         verbs::secretsCommand},
        {"doctor",
         "",
         Message::tr("Check the set-up, and name the fix for each problem."),
         0,
         0,
         {"diagnostics"},
         verbs::doctor,
         Verb::Role::Examines},
        {"daemon",
         "",
         Message::tr("Run the engine without a window, until it is interrupted."),
         0,
         0,
         {"until-idle"},
         verbs::daemon,
         Verb::Role::RunsEngine},
        {"relay",
         "DESTINATION LINK",
         Message::tr("Carry the callback of another program’s sign-in link to the machine where it waits."),
         2,
         2,
         {},
         verbs::relay,
         Verb::Role::NeedsNoHost},
        {"bridge",
         "",
         Message::tr("Speak the control protocol on stdin and stdout. This is what --host runs through ssh."),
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
             "With tools: the hidden ones too. With reauth: every server that uses a sign-in. With import: every agent’s servers.")},
        {"names", {}, Message::tr("Print only their names, one to a line.")},
        {"answer", "JSON", Message::tr("If the tool asks for a form, accept it with these values and its defaults.")},
        {"flow", "browser|paste|device",
         Message::tr("Open $BROWSER or the desktop’s; print the link and read the address back; or show a code.")},
        {"register-afresh", {}, Message::tr("Register with the provider again, instead of using the saved client.")},
        {"follow", {}, Message::tr("Keep printing its lines. If no engine is running, run the server meanwhile.")},
        {"hide", "TOOL", Message::tr("Hide one tool, as its checkbox does.")},
        {"expose", "TOOL", Message::tr("Expose one tool, as its checkbox does.")},
        {"include", "PATTERN", Message::tr("Add a rule to “include”: only what these rules match is exposed.")},
        {"exclude", "PATTERN", Message::tr("Add a rule to “exclude”: what these rules match is hidden.")},
        {"servers", "A,B", Message::tr("Give the agent only these servers.")},
        {"all-servers", {}, Message::tr("Give the agent all servers, and those that are added later.")},
        {"read-only", "on|off", Message::tr("Give the agent only tools that are marked read-only.")},
        {"mode", "auto|list|search", Message::tr("Whether the agent gets its tools as a list, or searches them.")},
        {"budget", "TOKENS|none|default", Message::tr("In auto mode, search once the list would cost more than this.")},
        {"block", "SERVER:PATTERN", Message::tr("Keep the tools that match from the agent.")},
        {"ask", "SERVER:PATTERN", Message::tr("Ask in the window before each call of a tool that matches.")},
        {"allow", "SERVER:PATTERN", Message::tr("Make an exception to broader rules that block or ask.")},
        {"drop", "RULE", Message::tr("Remove a rule.")},
        {"remove", {}, Message::tr("Delete the agent’s access.")},
        {"name", "NAME",
         Message::tr(
             "With override: the tool’s name for agents, after the server’s prefix. With install: the entry’s name.")},
        {"description", "TEXT", Message::tr("The tool’s description for agents.")},
        {"pin", "KEY=JSON", Message::tr("Always send this argument, and hide it from agents.")},
        {"unpin", "KEY", Message::tr("Leave this argument to agents again.")},
        {"reset", {}, Message::tr("Go back to the server’s own name, description and arguments.")},
        {"agent", "AGENT", Message::tr("Use this agent’s access.")},
        {"search", {}, Message::tr("Offer four tools that search and call the others, instead of the list.")},
        {"limit", "N", Message::tr("Show only the best N.")},
        {"revoke", {}, Message::tr("Make the token useless, and end the sessions that use it.")},
        {"resources", "on|off", Message::tr("Offer list_resources and read_resource.")},
        {"prompts", "on|off", Message::tr("Offer list_prompts and get_prompt.")},
        {"accept", {}, Message::tr("Approve the definitions as they are now.")},
        {"http", "PORT", Message::tr("Serve at http://127.0.0.1:PORT/mcp, instead of on stdin and stdout.")},
        {"no-token", {}, Message::tr("With --http: ask for no bearer token.")},
        {"only", "NAME", Message::tr("Serve one server, under its own names.")},
        {"toolset", "mcp-NAME", Message::tr("Serve this server’s tools. Give it once for each.")},
        {"private", {}, Message::tr("Run the servers for this agent alone, in the current directory.")},
        {"until-idle", {}, Message::tr("End a few seconds after the last client has gone.")},
        {"one-shot", {}, Message::tr("If no engine is running, start only the servers that commands need.")},
        {"diagnostics", {}, Message::tr("Print a report without secrets, to paste into a request for help.")},
        {"dry-run", {}, Message::tr("Only show what would change.")},
        {"adopt", {}, Message::tr("Also move the agent’s own servers into Patchbay.")},
        {"registry", "URL|default", Message::tr("Use this registry, or the home’s, instead of the built-in catalog.")},
        {"set", "INPUT=VALUE", Message::tr("Give an input its value. A secret is better typed when it is asked for.")},
        {"move-secrets", {}, Message::tr("Put literal secrets in .env, and refer to them there.")},
        {"url", "URL", Message::tr("The address of a hosted server.")},
        {"sse", {}, Message::tr("Use the older HTTP+SSE transport from the start.")},
        {"header", "NAME:VALUE",
         Message::tr("A header to send. For a secret, write '${VARIABLE}' and set it in .env.")},
        {"env", "NAME=VALUE",
         Message::tr("A variable for the process. For a secret, write '${VARIABLE}' and set it in .env.")},
        {"cwd", "DIR", Message::tr("The process’s working directory.")},
    };
    return all;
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
    if (!parsed && name == "add")
        return wrongUsage(Message::tr("%1 Put “--” before a server’s command.").arg(m_parser.errorText()), m_verb);
    if (!parsed)
        return wrongUsage(Message::verbatim(m_parser.errorText()), m_verb);
    if (m_parser.isSet("help") || m_parser.isSet("version"))
        return Done{};
    if (m_verb)
        return checkAgainstVerb();
    if (name.isEmpty())
        return wrongUsage(Message::tr("Give a verb, such as “status”."));

    QStringList names;
    for (const Verb &known : allVerbs())
        names.append(known.name);
    const QString nearest = nearMiss(name, names);
    return wrongUsage((nearest.isEmpty() ? Message::tr("There is no verb “%1”.")
                                         : Message::tr("There is no verb “%1”. Did you mean “%2”?"))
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
        return wrongUsage(Message::tr("--private runs the servers on this machine, and does not go with --host."),
                          m_verb);
    if (m_parser.isSet("host") && (m_verb->role == Verb::Role::RunsEngine || m_verb->role == Verb::Role::NeedsNoHost))
        return wrongUsage(Message::tr("“%1” runs on this machine, and does not take --host.").arg(m_verb->name),
                          m_verb);
    const qsizetype operands = m_parser.positionalArguments().size() - 1;
    if (operands < m_verb->minOperands || operands > m_verb->maxOperands)
        return wrongUsage(
            Message::tr("The form is: patchbay-cli %1.").arg((m_verb->name + u' ' + m_verb->syntax).trimmed()), m_verb);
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
            "Usage: patchbay-cli [OPTIONS] VERB …\n\nShows and edits the MCP servers in a Hermes Agent config.\n\nVerbs:\n");
        for (const Verb &verb : allVerbs())
            text += helpLine(verb.name + u' ' + verb.syntax, verb.summary.toString());
    }
    text += tr("\nOptions:\n");
    for (const Option &option : verbOptions()) {
        if (m_verb && m_verb->options.contains(option.name))
            text += helpLine("--" + option.name + u' ' + option.valueName, option.summary.toString());
    }
    for (const QCommandLineOption &option : homeOptions())
        text += helpLine("--" + option.names().first() + u' ' + option.valueName(), option.description());
    return text + helpLine("--json", tr("Print one JSON document."))
           + helpLine(
               "--restart-engine",
               tr("First end a running engine that is of an incompatible or earlier version, or does not answer."))
           + helpLine("-h, --help", tr("Show this help, or a verb’s.")) + helpLine("--version", tr("Show the version."))
           + tr("\nExit codes: 0 done, 1 failed, 2 wrong usage or unknown name, 3 sign-in needed.");
}

} // namespace patchbay
