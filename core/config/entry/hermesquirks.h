#pragma once

#include "core/config/entry/serverentry.h"
#include "core/config/yaml/yamlvalue.h"

/// Where Hermes reads an entry otherwise than Patchbay does. The tests against the real Hermes confirm each case.
namespace patchbay {

struct HermesReview
{
    QList<Problem> problems;
    YamlValue rewritten; ///< Means the same to Patchbay. The problems with Problem::Fix::Rewrite are gone from it.
};

HermesReview reviewForHermes(const YamlValue &typed);

/// The tools that a pattern of the filter matches and no rule names. Hermes reads only names.
QStringList namesOnlyMatched(const ToolFilter &filter, const QStringList &tools);
/// The warning about those, if there are any.
std::optional<Problem> patternProblem(const ToolFilter &filter, const QStringList &tools, int line);

} // namespace patchbay
