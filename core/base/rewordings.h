#pragma once

#include <QtGlobal>

#include <array>

namespace patchbay {

/// A message's id is the English text that it was first released with. The id is what files and the control protocol
/// carry, so a message that has been reworded or removed needs a row here to stay translated. The test `translations`
/// says when.
struct Rewording
{
    const char *id;
    const char *text = id; ///< As Message::tr() has it now. A message that was removed keeps its id as its text.
};

inline constexpr std::array rewordings{
    Rewording{"%1 is not a JSON object, and is left as it is. Mend it or delete it.",
              "%1 is not a JSON object, and is left as it is. Correct it or delete it."},
    Rewording{
        "Hermes 0.19 passes %1 on as text. Write the folder itself.",
        "Patchbay fills in %1, but Hermes 0.19 passes it on as text. If Hermes uses this server, write the folder itself."},
    Rewording{"Mend the filter first. %1", "Fix the filter first. %1"},
    Rewording{"The home, the profile and the program must each be one line of text.",
              "The config folder, the profile and the CLI path must each be one line of text."},
    Rewording{"Add it to .env, beside config.yaml.",
              "Set it on the Secrets page, or add it to .env, beside config.yaml."},
    Rewording{"Identify Patchbay", "Register client"},
    Rewording{"Save it", "Save the token"},
    Rewording{"The engine for this home, process %1, does not answer.",
              "Patchbay’s engine (process %1) is not responding."},
    Rewording{
        "The engine for this home is still that of version %1 (%2, process %3), which version %4 cannot work with.",
        "The running engine is version %1 (%2, process %3), which is not compatible with version %4."},
    Rewording{
        "The server now names %1 as its issuer, but the client in this entry belongs to %2, and is not sent there. Register a client with the new issuer, and put its id in “oauth.client_id”.",
        "The server now names %1 as its issuer, but the configured client belongs to %2, and is not sent there. Register a client with the new issuer, and put its ID in “oauth.client_id”."},
    Rewording{
        "That is not the address that the sign-in ends on. Copy all of it from the browser: it starts with %1.",
        "That is not the sign-in’s callback URL. Copy the full URL from the browser’s address bar: it starts with %1."},
    Rewording{"The client in the entry", "The client in the config"},
    Rewording{
        "%1 does not register clients by itself. Create one in its settings, with the callback %2, and give Patchbay its id.",
        "%1 does not support dynamic client registration. Create a client in its settings, with the callback URL %2, and give Patchbay the client ID."},
    Rewording{"“%1” on line %2 has no command or URL yet. Edit the entry first.",
              "“%1” on line %2 has no command or URL yet. Edit the server first."},
    Rewording{"the entry needs a “command” or a “url”, indented under its name.",
              "the server needs a “command” or a “url”, indented under its name."},
    Rewording{"“command” is ignored, because the entry has a “url”.",
              "“command” is ignored, because the server has a “url”."},
    Rewording{
        "Patchbay sends the entry’s own Authorization and no sign-in, but Hermes may do the opposite. Remove one of the two.",
        "Patchbay sends the configured Authorization header instead of the sign-in, but Hermes may do the opposite. Remove one of the two."},
    Rewording{"an empty “include” hides every tool. Remove it to expose them.",
              "an empty “include” disables every tool. Remove it to enable them."},
    Rewording{"“mcp_servers” must be a map of server names to entries, without dashes.",
              "“mcp_servers” must be a map of server names to their settings, without dashes."},
    Rewording{"one piece of text", "a single string"},
    Rewording{"a list of texts, such as [\"-y\", \"package\"]; quote an item that holds “: ”",
              "a list of strings, such as [\"-y\", \"package\"]; quote an item that contains “: ”"},
    Rewording{"a map of names to texts, such as NAME: value", "a map of names to strings, such as NAME: value"},
    Rewording{"a text or a list of texts", "a string or a list of strings"},
    Rewording{"true, false or a text", "true, false or a string"},
    Rewording{"The pattern “%1” includes that tool. Drop the pattern, or replace it with the names to keep.",
              "The pattern “%1” enables that tool. Remove the pattern, or replace it with the names to keep."},
    Rewording{"The pattern “%1” hides that tool. Drop the pattern, or replace it with the names to hide.",
              "The pattern “%1” disables that tool. Remove the pattern, or replace it with the names to disable."},
    Rewording{
        "It did not connect within the %1 s that a first attempt gets. The next has all of its “connect_timeout”.",
        "The first connection attempt timed out after %1 s. The next attempt gets the full “connect_timeout”."},
    Rewording{"Hid %1", "Disabled the tool %1"},
    Rewording{"Exposed %1", "Enabled the tool %1"},
    Rewording{"Hid %1 tools of %2", "Disabled %1 tools of %2"},
    Rewording{"Exposed %1 tools of %2", "Enabled %1 tools of %2"},
    Rewording{"Switched %1 on", "Enabled %1"},
    Rewording{"Switched %1 off", "Disabled %1"},
    Rewording{
        "Hermes uses this sign-in only once the entry says “auth: oauth”, which could not be written. %1",
        "If you use Hermes, it needs “auth: oauth” in the server’s config to use this sign-in, and that could not be written. %1"},
    Rewording{"No agent or panel could be asked.", "No agent or Patchbay window was available to answer."},
    Rewording{"%1 %2, revision %3, over %4", "%1 %2, protocol version %3, over %4"},
    Rewording{"The prompts of “%1” are switched off.", "The prompts of “%1” are disabled."},
    Rewording{"The resources of “%1” are switched off.", "The resources of “%1” are disabled."},
    Rewording{
        "“%2” is new or has changed, and “%1” is untrusted. Review it in the panel, or with “patchbay-cli review %1”.",
        "“%2” is new or has changed, and “%1” is untrusted. Review the tool in Patchbay’s window, or with “patchbay-cli review %1”."},
    Rewording{"The filter of “%1” hides “%2”. Expose it first.", "The tool “%2” of “%1” is disabled. Enable it first."},
    Rewording{
        "“%1” is untrusted, so each call of “%2” needs approval, and no panel is there to ask. Open Patchbay’s window, or set “trust: full”.",
        "“%1” is untrusted, so each call of “%2” needs approval, and no window is open to ask. Open Patchbay’s window, or set “trust: full”."},
    Rewording{"The entry was removed or moved to another site during the sign-in.",
              "The server was removed or moved to another site during the sign-in."},
    Rewording{"Switched off.", "Disabled."},
    Rewording{"“%1” is switched off. Switch it on first.", "“%1” is disabled. Enable it first."},
    Rewording{"It is withheld from agents. %1", "This tool is blocked for agents. %1"},
    Rewording{"%1: %2 To sign in, the person presses Sign in in Patchbay’s window, or runs: patchbay-cli login %1",
              "%1: %2 To sign in, the user presses Sign in in Patchbay’s window, or runs: patchbay-cli login %1"},
    Rewording{"Left out, since Hermes has no use for it here: %1.", "Left out, since these do not apply here: %1."},
    Rewording{"It holds no MCP server. An entry needs a “command” or a “url”.",
              "No MCP server was found in this text. A server needs a “command” or a “url”."},
    Rewording{"This link holds no readable entry. Copy the whole of it again.",
              "This link contains no readable server config. Copy the full link again."},
    Rewording{"The server redirects to another site, %1. If you trust it, put that address in the entry.",
              "The server redirects to another site, %1. If you trust that site, use its address as the server’s URL."},
    Rewording{
        "The server redirects to %1 with HTTP %2, which would drop the request. Put that address in the entry.",
        "The server redirects to %1 with HTTP %2, which would drop the request. Use that address as the server’s URL."},
    Rewording{"The server speaks MCP revision %1, and Patchbay %2 to %3. Update whichever is older.",
              "The server uses MCP protocol version %1, and Patchbay supports %2 to %3. Update whichever is older."},
    Rewording{"This entry is Patchbay’s own endpoint for this config, so Patchbay skips it.",
              "This server is Patchbay’s own endpoint for this config, so Patchbay skips it."},
    Rewording{"Another user or machine holds the lock of this home, and its engine cannot be reached.",
              "Another user or machine has locked this config folder, and its engine cannot be reached."},
    Rewording{
        "The link comes back to %1, which is no http address on loopback. It needs no relay: open it in any browser.",
        "The link redirects to %1, which is not an http address on localhost. It needs no forwarding: open it in any browser."},
    Rewording{"The link to %1 dropped. Start the relay again.",
              "The connection to %1 was lost. Start forwarding again."},
    Rewording{"ssh refuses its own configuration. Mend ~/.ssh/config, and check it with “ssh %1”.",
              "ssh rejects its configuration. Fix ~/.ssh/config, and check it with “ssh %1”."},
    Rewording{
        "patchbay-cli cannot be run on %1. Install it there, or give the program’s path. A sign-in can be relayed without it.",
        "patchbay-cli cannot be run on %1. Install it there, or give its path. Forwarding an OAuth callback works without it."},
    Rewording{"The link to %1 dropped.", "The connection to %1 was lost."},
    Rewording{"The link to the engine ended before it answered, so the outcome is unknown.",
              "The connection to the engine ended before it answered, so the outcome is unknown."},
    Rewording{
        "The edit was not confirmed before the link ended. It may or may not be saved: check when the link is back.",
        "The connection ended before the change was confirmed. It may or may not be saved: check after reconnecting."},
    Rewording{"The server refused the key in this entry’s headers (%1). Check the key, or sign in.",
              "The server refused the API key in the configured headers (%1). Check the key, or sign in."},
    Rewording{"The server refused the key in this entry’s headers (%1). Check the key.",
              "The server refused the API key in the configured headers (%1). Check the key."},
    Rewording{
        "The server asks for messages at another site, %1, which would get this entry’s headers. Patchbay does not send them.",
        "The server asks for messages at another site, %1, which would get the configured headers. Patchbay does not send them."},
    Rewording{"A Hermes profile. By default the active one.", "The profile to use. By default the active one."},
    Rewording{"The path of patchbay-cli there, if it is not on the PATH.",
              "The path of patchbay-cli on the remote host, if it is not on the PATH."},
    Rewording{"A panel for the MCP servers in a Hermes Agent config.",
              "A desktop app for managing the MCP servers that your agents use."},
    Rewording{"patchbay opens the window and takes no verb. Verbs belong to patchbay-cli.",
              "patchbay opens the window and takes no commands. For commands, use patchbay-cli."},
    Rewording{"A secret is written out in config.yaml, where a copy or a screenshot gives it away.",
              "A secret is stored as plain text in config.yaml, where a copy or a screenshot would leak it."},
    Rewording{"Correct the entry in %1.", "Fix the server’s config in %1."},
    Rewording{"Install the program, or correct the entry’s command and working directory.",
              "Install the program, or fix the server’s command and working directory."},
    Rewording{"Read its log, or run a probe to see which step fails.",
              "Read the server’s log, or use Test connection (“patchbay-cli probe”) to see which step fails."},
    Rewording{"Hide those that no agent needs, or keep only the read-only tools.",
              "Disable those that no agent needs, or keep only the read-only tools."},
    Rewording{"Hide one of the two.", "Disable one of the two tools."},
    Rewording{"Rename one of the two servers, or hide one of the tools.",
              "Rename one of the two servers, or disable one of the tools."},
    Rewording{
        "Add the line %1=… to .env, beside the config. Or edit the entry, and type the value in place of ${%1}.",
        "Add the line %1=… to .env, beside the config. Or edit the server, and type the value in place of ${%1}."},
    Rewording{"No rule hides any of its tools, so agents get the destructive ones too: %1",
              "No rule disables any of this server’s tools, so agents get the destructive ones too: %1"},
    Rewording{"Work on another machine, through ssh. The home and the profile are then that machine’s.",
              "Manage a remote host over SSH. --home and --profile then refer to that host."},
    Rewording{"The engine for this home has reached its limit of %1 windows, commands and agents. Close one of them.",
              "The engine has reached its limit of %1 windows, commands and agents. Close one of them."},
    Rewording{"Hermes 0.19 reads “include: []” as no filter, and exposes the tools. Write [\"\"].",
              "Hermes 0.19 reads “include: []” as no filter, and enables the tools. Write [\"\"]."},
    Rewording{
        "It may come from “secrets.command”, which Patchbay runs only once you allow it, in the window’s menu or with “patchbay-cli secrets-command allow”. Or add %1 to .env.",
        "It may come from “secrets.command”, which Patchbay runs only once you allow it, in Patchbay’s window or with “patchbay-cli secrets-command allow”. Or add %1 to .env."},
    Rewording{
        "Hermes 0.19 does not shorten its name to 64 characters, and many models refuse a longer one. Hide it, or give the server a shorter name.",
        "Hermes 0.19 does not shorten this tool’s name to 64 characters, and many models refuse a longer one. If you use Hermes, disable the tool, or give the server a shorter name."},
    Rewording{
        "“%1” gets the same registered name. While both are exposed, Hermes loses at least one of them: hide one.",
        "“%1” gets the same registered name. While both are enabled, Hermes loses at least one of them: disable one."},
    Rewording{"The server redirects to an address without HTTPS. Put its secure form, %1, in the entry.",
              "The server redirects to an address without HTTPS. Use its secure form, %1, as the server’s URL."},
    Rewording{
        "“%1” uses client credentials, so it has no sign-in with a browser or a code. To sign in as a person, remove its “oauth.flow”.",
        "“%1” uses client credentials, so it has no sign-in with a browser or a code. To sign in with your own account, remove its “oauth.flow”."},
    Rewording{
        "Its input schema has “%1” at its root. Some model providers refuse a whole request for that: hide it if an agent fails.",
        "Its input schema has “%1” at its root. Some model providers refuse a whole request for that: disable the tool if an agent fails."},
    Rewording{
        "The engine for this home, process %1, is of an earlier version. It cannot enforce agents’ access or apply overrides.",
        "The running engine (process %1) is an older version. It cannot enforce access rules or apply tool customizations."},
    Rewording{"The access of “%1” does not include the server “%2”.",
              "The agent “%1” has no access to the server “%2”."},
    Rewording{"The access of “%1” blocks “%3” of “%2”.", "The access rules of “%1” block “%3” of “%2”."},
    Rewording{"The access of “%1” blocks the prompts of “%2”.", "The access rules of “%1” block the prompts of “%2”."},
    Rewording{"The access of “%1” blocks the resources of “%2”.",
              "The access rules of “%1” block the resources of “%2”."},
    Rewording{"The access of “%1” is read-only, and “%2” is not marked read-only.",
              "The agent “%1” has read-only access, and “%2” is not marked read-only."},
    Rewording{
        "This agent’s access says to ask before each call of “%2”, and no window is there to ask. Open Patchbay’s window, or allow the tool.",
        "This agent’s access rules require approval for each call of “%2”, and no window is open to ask. Open Patchbay’s window, or allow the tool."},
    Rewording{"The access of “%1” names the server “%2”, which is not in the config.",
              "The access rules of “%1” name the server “%2”, which is not in the config."},
    Rewording{"Add it on the Agents page and use the set-up there, or add --search to its command.",
              "Add it on the Agents page and use the setup there, or add --search to its command."},
    Rewording{"Changed how agents see %1", "Changed the customization of %1"},
    Rewording{
        "This agent’s access says to ask before each call of “%2”, and no window can ask for “serve --private”. Leave that option out, or allow the tool.",
        "This agent’s access rules require approval for each call of “%2”, and no window can ask for “serve --private”. Leave that option out, or allow the tool."},
    Rewording{"In the access of “%1”, the rule “%2” matches no tool.", "The access rule “%2” of “%1” matches no tool."},
    Rewording{"Switched read-only off for %1", "Disabled read-only mode for %1"},
    Rewording{
        "The value of “%1” holds “${”, which Hermes would read as a variable. Give another value, or one whole ${NAME}.",
        "The value of “%1” contains “${”, which would be read as a variable. Give another value, or one whole ${NAME}."},
    Rewording{
        "Its package listens on HTTP, and an entry cannot both start a server and reach it by URL. Start it yourself, then add its URL.",
        "Its package listens on HTTP, and a server’s config cannot both start a program and connect by URL. Start it yourself, then add its URL."},
    Rewording{"The file is larger than the limit of %1 MiB. Add the entry in an editor.",
              "The file is larger than the limit of %1 MiB. Make the change in an editor."},
    Rewording{"a text holds a line break or a control character. Check the quotes.",
              "a string contains a line break or a control character. Check the quotes."},
    Rewording{"a text holds a “\\” that starts no escape. Write it twice.",
              "a string contains a “\\” that starts no escape. Write it twice."},
    Rewording{"Patchbay is switched off in the config of %1.", "Patchbay is disabled in the config of %1."},
    Rewording{"%1 asks for the access “%2”, which does not exist.",
              "%1 asks for the access rules of “%2”, which do not exist."},
    Rewording{"The config of %1 no longer starts Patchbay for this home.",
              "The config of %1 no longer starts Patchbay for this config folder."},
    Rewording{
        "Patchbay does not know the config of “%1”. It knows: %2. For any other agent, paste the set-up from the Agents page.",
        "Patchbay cannot edit the config of “%1”. It supports: %2. For any other agent, paste the setup from the Agents page."},
    Rewording{"Its rules for tools do not fit into one filter, so it exposes fewer tools here. Check its filter.",
              "Its tool rules do not fit into one filter, so fewer tools are enabled here. Check its filter."},
    Rewording{"Its entries are built into their agent or come from its extensions, so Patchbay cannot start them.",
              "These servers are built into their agent or come from its extensions, so Patchbay cannot start them."},
    Rewording{"“%1” is an installer, not a server. Give the server’s own command, its URL or its JSON entry.",
              "“%1” is an installer, not a server. Give the server’s own command, its URL or its JSON config."},
    Rewording{"It is switched off or limited in the project %1. Here that applies everywhere.",
              "It is disabled or limited in the project %1. In Patchbay that applies to all projects."},
    Rewording{"It has a switch or a list of tools that %1 may ignore. Patchbay applies it.",
              "It has an on/off setting or a tool list that %1 may ignore. Patchbay applies it."},
    Rewording{
        "Patchbay fills in “%1” in the arguments from your variables, not from the entry’s “env”. Add it to .env.",
        "Patchbay fills in “%1” in the arguments from your environment variables, not from the server’s “env”. Add it to .env."},
    Rewording{"“%1” is not a list of names, so every tool is hidden.",
              "“%1” is not a list of names, so every tool is disabled."},
    Rewording{"%1 It is added switched off.", "%1 It is added as disabled."},
    Rewording{"Its “patchbay” entry is for another host or another agent’s access. Remove that entry first.",
              "Its “patchbay” server is set up for another host or another agent. Remove that server first."},
    Rewording{"Its “patchbay” entry has %1, so it would lose the moved servers. Remove that option first.",
              "Its “patchbay” server has %1, so it would lose the moved servers. Remove that option first."},
    Rewording{"The access of %1 has no servers. Give it some on the Agents page.",
              "%1 has no access to any server. Select some on the Agents page."},
    Rewording{"Until now it used Patchbay with another home or profile.",
              "Until now it used Patchbay with another config folder or profile."},
    Rewording{
        "Unless its entry says otherwise, a local server then starts in your home folder, and gets few of your variables.",
        "Unless its config says otherwise, a local server then starts in your home folder, and gets few of your environment variables."},
    Rewording{
        QT_TRANSLATE_NOOP("patchbay::Message",
                          "“%1” gets the same registered name. Hermes drops both while both are exposed: hide one.")},
    Rewording{QT_TRANSLATE_NOOP(
        "patchbay::Message", "a number or boolean in “%1” is passed as typed. Put it in quotes: Hermes fails on it.")},
    Rewording{QT_TRANSLATE_NOOP("patchbay::Message",
                                "Patchbay fills in the default of ${%1:-…}, but Hermes may pass it on as text.")},
    Rewording{
        QT_TRANSLATE_NOOP("patchbay::Message", "the variable %1 is not set. Add it to .env, beside config.yaml.")},
    Rewording{QT_TRANSLATE_NOOP(
        "patchbay::Message",
        "It runs only as an MCP task, and Patchbay starts no tasks. The server will refuse a call from here.")},
};

} // namespace patchbay
