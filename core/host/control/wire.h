#pragma once

#include "core/base/json.h"
#include "core/host/connection/engineconnection.h"

#include <nlohmann/json.hpp>

/// The Host's values as JSON. A reader ignores fields that it does not know, and gives those that are missing or of
/// the wrong type their defaults, so a release can add to the protocol without breaking it.
namespace patchbay::wire {

/// Raised only for a change that the rule above does not cover.
constexpr int protocolVersion = 1;

/// A command's name is its JSON-RPC method.
std::string methodOf(const Command &command);
Json paramsOf(const Command &command);
/// Nothing for a method that is unknown.
std::optional<Command> readCommand(const std::string &method, const Json &params);

Json toJson(const Reply &reply);
/// Reads the reply that this command has.
using ReplyReader = Reply (*)(const Json &result);
ReplyReader replyReaderFor(const Command &command);

Json toJson(const Error &error);
Error readError(const Json &json);

Json toJson(const Progress &progress);
std::optional<Progress> readProgress(const Json &json);

/// Without its `ssh`, which is the reader's own.
Json toJson(const EngineLink &link);
EngineLink readLink(const Json &json);

Json toJson(const HostUpdate &update);
HostUpdate readUpdate(const Json &json);

} // namespace patchbay::wire
