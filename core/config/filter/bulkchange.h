#pragma once

#include "core/config/filter/filterchange.h"

namespace patchbay {

enum class BulkAction {
    EnableOnly, ///< Always gives an allowlist.
    Enable,
    Disable,
    UseAllowlist, ///< These three keep the enabled tools as they are.
    UseBlocklist,
    ReplacePatterns, ///< With names. Its operands are the patterns.
};

enum class RuleStyle { Shortest, Names };

/// The filter that enables exactly the tools that the action asks for. `operands` are tool names.
///
/// Rules that are still right stay, and so do the switches of the utility tools. A blocklist becomes an allowlist if
/// that is much shorter, but only UseBlocklist turns an allowlist into a blocklist, which lets new tools in. Without
/// the whole list of tools no pattern is written or dropped, except by EnableOnly, which drops them all. Disable never
/// lets in a later tool that the old rules would have kept out.
Result<ToolFilter> applyBulkAction(const ToolFilter &filter, BulkAction action, const QStringList &operands,
                                   const KnownTools &tools, RuleStyle style);

/// The changes that lead from one filter's rules to the other's. The rules that both have keep their places.
QList<FilterChange> changesBetween(const ToolFilter &before, const ToolFilter &after);

} // namespace patchbay
