#pragma once

#include "core/base/clock.h"
#include "core/platform/operatingsystem.h"

#include <QStringList>

#include <optional>

namespace patchbay {

/// Where an agent may keep its config.
struct ConfigLocation
{
    /// Starts with `~`, or with one of the folders that a variable moves: `<xdg>` is XDG_CONFIG_HOME, `<local>` is
    /// LOCALAPPDATA, and `<settings>` is the first of these on Linux and APPDATA on Windows.
    QString folder;
    QStringList files;
    QString variable{}; ///< If it is set, it replaces `folder`.
    std::optional<OperatingSystem> onlyOn{};
    bool mustExist = false; ///< A new config is never made there.

    bool appliesTo(OperatingSystem system) const { return onlyOn.value_or(system) == system; }
};

/// All that import, connect and access know of one agent.
struct KnownAgent
{
    /// How its config spells a server, and what each key means there.
    enum class Format {
        Plain,
        ClaudeCode,
        Cline,
        Codex,
        Copilot,
        Cursor,
        Gemini,
        Goose,
        OpenCode,
        Qwen,
        VsCode,
        Windsurf,
        Zed
    };
    enum class Syntax { Json, JsonWithComments, Toml, Yaml };

    QString name; ///< As in `access NAME`.
    QString title;
    /// The first file that exists is its config. With none, it is the last file of the first location where one
    /// may be made.
    QList<ConfigLocation> locations;
    QStringList programs{}; ///< One of these on the PATH shows that it is installed, as does its config.
    QStringList folders{};  ///< So does one of these, which start like a location's.
    Syntax syntax = Syntax::Json;
    Format format = Format::Plain;
    QString serversKey = "mcpServers";
    QByteArray entryKeys{};               ///< A JSON object: what Patchbay's entry needs besides its command.
    QString clientName{};                 ///< What its name in MCP starts with, if that is known.
    std::optional<qsizetype> toolLimit{}; ///< With a longer list it loses tools, or fails.
    bool searchesByItself = false;        ///< It sends its model only the tools that the model asks for.
    /// It makes its first request to the model a fixed time after it starts us, with no tools at all if a list is
    /// missing. This leaves room for the rest of the way.
    std::optional<Duration> listTimeout{};

    /// Where its config is unless a variable moves it, for a user to read.
    QString usualConfigFile(OperatingSystem system) const;
};

/// A location's folder with its start filled in. `variable` gives the value of one that may move it.
QString expandLocation(QString folder, OperatingSystem system, const std::function<QString(const char *)> &variable);

const QList<KnownAgent> &knownAgents();
/// Null if there is none.
const KnownAgent *knownAgent(const QString &name);
/// By the name that a client gives in MCP, which proves nothing. Null if there is none.
const KnownAgent *knownClient(const QString &clientName);
/// "Gemini CLI" for `gemini`. Any other name is its own title.
QString agentTitle(const QString &name);
/// Their titles, with commas between them.
QString agentTitles(QStringList names);

} // namespace patchbay
