#pragma once

#include "core/base/clock.h"

#include <QList>
#include <QString>

#include <optional>

namespace patchbay {

/// An agent whose limits and config Patchbay knows.
struct KnownAgent
{
    /// How its config spells a server.
    enum class Format { Plain, ClaudeCode, Codex, Copilot, Cursor, Gemini, Goose, OpenCode, VsCode, Zed };

    QString name; ///< As in `access NAME`.
    QString title;
    QString configFile{};
    Format format = Format::Plain;
    QString clientName{};                 ///< What its name in MCP starts with, if that is known.
    std::optional<qsizetype> toolLimit{}; ///< With a longer list it loses tools, or fails.
    bool searchesByItself = false;        ///< It sends its model only the tools that the model asks for.
    /// It makes its first request to the model a fixed time after it starts us, with no tools at all if a list is
    /// missing. This leaves room for the rest of the way.
    std::optional<Duration> listTimeout{};
};

const QList<KnownAgent> &knownAgents();
/// Null if there is none.
const KnownAgent *knownAgent(const QString &name);
/// By the name that a client gives in MCP, which proves nothing. Null if there is none.
const KnownAgent *knownClient(const QString &clientName);
/// "Gemini CLI" for `gemini`. Any other name is its own title.
QString agentTitle(const QString &name);

} // namespace patchbay
