#pragma once

#include "core/base/result.h"
#include "core/config/filter/toolfilter.h"

namespace patchbay {

/// What a user wants of a filter. It is applied to the filter as it is in the file at that moment, so that two
/// changes made at once both hold.
struct FilterChange
{
    enum class Action {
        Hide,        ///< `operands` are tool names.
        Expose,      ///< `operands` are tool names.
        AddInclude,  ///< `operands` are rules.
        AddExclude,  ///< `operands` are rules.
        DropInclude, ///< `operands` are rules.
        DropExclude, ///< `operands` are rules.
        ReplaceRule, ///< `operands` are an active rule and its replacement.
        // Only clients of the first release send these three.
        UseOnlyThese, ///< Switches to `include`, keeping the exposed set.
        UseAllExcept, ///< Switches to `exclude`, keeping the exposed set.
        KeepReadOnly, ///< Writes as `include` those exposed tools that say they only read.
        ExposeAll,    ///< Removes an `include`.
        SetResources,
        SetPrompts,
    };
    /// What to do when Hide or Expose meets a pattern that decides otherwise.
    enum class OnPattern { Refuse, Drop, SpellOut };

    Action action = Action::Hide;
    QStringList operands{};
    OnPattern onPattern = OnPattern::Refuse;
    bool on = false; ///< For SetResources and SetPrompts.

    void serialize(auto &wire) { wire("action", action, "operands", operands, "onPattern", onPattern, "on", on); }
};

void serialize(auto &wire, FilterChange::OnPattern)
{
    using enum FilterChange::OnPattern;
    wire("Refuse", Refuse, "Drop", Drop, "SpellOut", SpellOut);
}

void serialize(auto &wire, FilterChange::Action)
{
    using enum FilterChange::Action;
    wire("Hide", Hide, "Expose", Expose, "AddInclude", AddInclude, "AddExclude", AddExclude, "DropInclude", DropInclude,
         "DropExclude", DropExclude, "ReplaceRule", ReplaceRule, "UseOnlyThese", UseOnlyThese, "UseAllExcept",
         UseAllExcept, "KeepReadOnly", KeepReadOnly, "ExposeAll", ExposeAll, "SetResources", SetResources, "SetPrompts",
         SetPrompts);
}

/// The server's own tools, as far as they are known.
struct KnownTools
{
    QStringList names{};
    QStringList readOnly{};
    bool complete = false; ///< Without the whole list, a change that needs it could expose a hidden tool.
};

/// For a change that needs KnownTools::complete.
Error incompleteToolListError();

Result<ToolFilter> applyChange(ToolFilter filter, const FilterChange &change, const KnownTools &tools);

/// The patterns that would override a Hide or Expose.
QStringList blockingPatterns(const ToolFilter &filter, const FilterChange &change);

} // namespace patchbay
