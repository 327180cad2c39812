#pragma once

#include "core/import/sources/translation.h"

/// Each function takes the keys that mean something special to one agent, and applies that agent's rules from outside
/// the entry.
namespace patchbay {

void translateClaudeCode(Translation &server);
void translateCline(Translation &server);
void translateCodex(Translation &server);
void translateContinue(Translation &server);
void translateCopilot(Translation &server);
void translateCursor(Translation &server);
void translateGemini(Translation &server);
void translateGoose(Translation &server);
void translateHermes(Translation &server);
void translateOpenCode(Translation &server);
void translateQwen(Translation &server);
void translateVsCode(Translation &server);
void translateWindsurf(Translation &server);
void translateZed(Translation &server);
/// For an entry whose agent is not known.
void translateUnknown(Translation &server);

/// Follows each of the above, for the keys that all agents share.
void translateCommonKeys(Translation &server);

/// Takes a section of OAuth settings, in any agent's spelling.
void translateOAuth(Translation &server, const QString &section);

/// The patterns for this server's tools among rules such as `mcp__server__tool`, as Claude Code and Qwen Code have
/// them.
QStringList patternsOfPermissions(Translation &server, const YamlValue &rules);
/// Whether such rules name every tool of the server.
bool allowsWholeServer(const YamlValue &rules, const QString &server);

} // namespace patchbay
