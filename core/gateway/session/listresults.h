#pragma once

#include "core/gateway/session/incomingrequest.h"
#include "core/gateway/views/itemrouter.h"

/// The answers to an agent's requests for lists. Each starts at the item that the request's cursor names.
namespace patchbay {

/// A checkbox can change a list at any moment, so none may be taken for fresh.
Json withCacheHints(Json result, const ClientContext &client);

/// False, with the request answered, if its cursor is none of ours.
bool checkCursor(IncomingRequest &incoming);

/// Gives how many tools the agent has in all. Those that are only for pages are left out unless it `hasApps`.
qsizetype answerWithTools(const IncomingPtr &incoming, SessionView &view, ItemRouter &router, bool hasApps);
qsizetype answerWithSearchTools(const IncomingPtr &incoming, SessionView &view);
void answerWithItems(const IncomingPtr &incoming, const ListKind &kind, ItemRouter &router);

} // namespace patchbay
