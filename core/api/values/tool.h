#pragma once

#include "core/base/message.h"
#include "core/config/filter/filterchange.h"

#include <QList>

namespace patchbay {

/// What a tool says it does. These are the server's hints, not guarantees.
enum class ToolEffect { ReadOnly, Writes, Destructive };

void serialize(auto &wire, ToolEffect)
{
    using enum ToolEffect;
    wire("ReadOnly", ReadOnly, "Writes", Writes, "Destructive", Destructive);
}

/// Which flag of the filter a utility tool follows.
enum class UtilityKind { None, Resources, Prompts };

void serialize(auto &wire, UtilityKind)
{
    using enum UtilityKind;
    wire("None", None, "Resources", Resources, "Prompts", Prompts);
}

/// How a definition stands to the one that was first seen, or last accepted.
enum class ToolReview { Approved, Changed, New };

void serialize(auto &wire, ToolReview)
{
    using enum ToolReview;
    wire("Approved", Approved, "Changed", Changed, "New", New);
}

/// "approved", "changed" or "new", as in the CLI's JSON.
QString reviewName(ToolReview review);

struct Tool
{
    QString name{};
    QString registeredName{};
    QString summary{}; ///< The start of its description.
    ToolEffect effect = ToolEffect::Writes;
    UtilityKind utility = UtilityKind::None;
    qsizetype characters = 0; ///< Of its JSON definition.
    Message warning{};        ///< What is odd about it, if anything.
    bool withheld = false;    ///< That keeps it from every agent.

    ToolReview review = ToolReview::Approved;
    bool needsTask = false; ///< It runs only as a task of revision 2025-11-25.
    QString page{};         ///< These three are for MCP Apps. The URI of the page that shows its results.
    bool isForModel = true;
    bool isForPages = true;
    qsizetype tokens =
        0; ///< Of what a model is sent, under its registered name. An engine of the first release gives none.

    qsizetype tokenCount() const { return tokens > 0 ? tokens : (characters + 2) / 4; }
    bool isUtility() const { return utility != UtilityKind::None; }
    bool awaitsReviewUnder(const ToolFilter &filter) const
    {
        return filter.untrusted && review != ToolReview::Approved;
    }

    void serialize(auto &wire)
    {
        wire("name", name, "registeredName", registeredName, "summary", summary, "effect", effect, "utility", utility,
             "characters", characters, "flaw", warning, "withheld", withheld, "review", review, "needsTask", needsTask,
             "page", page, "isForModel", isForModel, "isForPages", isForPages, "tokens", tokens);
    }
};

/// A server's own tools in its order, then the utility tools that its capabilities allow. Copies are cheap.
struct ToolList
{
    QList<Tool> tools{};
    quint64 revision = 0; ///< Differs whenever the list does. 0 while no list is known.
    bool partial = false;

    bool isKnown() const { return revision != 0; }
    KnownTools knownTools() const;

    bool operator==(const ToolList &other) const
    {
        return revision == other.revision && tools.size() == other.tools.size();
    }
    void serialize(auto &wire) { wire("tools", tools, "revision", revision, "partial", partial); }
};

struct Verdict
{
    bool exposed = false;
    int rule = -1; ///< The index of the deciding rule among the filter's active rules, or -1 if none matches.
    bool needsReview = false; ///< It is new or has changed, and no rule hides it.
};

/// The one place that decides what an agent may see: one verdict for each tool of the list.
QList<Verdict> evaluateFilter(const QList<Tool> &tools, const ToolFilter &filter);

/// The whole context window of many models.
inline constexpr qsizetype commonContextTokens = 128'000;

struct ExposureTotals
{
    qsizetype ownTools = 0;
    qsizetype ownExposed = 0;
    qsizetype registered = 0; ///< Exposed tools, utility tools included.
    qsizetype tokens = 0;     ///< Of the registered tools.
    qsizetype toReview = 0;   ///< New or changed tools that no rule hides.

    static ExposureTotals of(const QList<Tool> &tools, const QList<Verdict> &verdicts);
};

/// A tool in full.
struct ToolDetails
{
    struct Parameter
    {
        QString name;
        QString type;
        QString description;
        bool required = false;

        void serialize(auto &wire)
        {
            wire("name", name, "type", type, "description", description, "required", required);
        }
    };

    QString title{};
    QString description{};
    QList<Parameter> parameters{};
    QString schema{};      ///< Indented JSON.
    QStringList changes{}; ///< Since the approved definition, as diffLines() marks them.

    void serialize(auto &wire)
    {
        wire("title", title, "description", description, "parameters", parameters, "schema", schema, "changes",
             changes);
    }
};

} // namespace patchbay
