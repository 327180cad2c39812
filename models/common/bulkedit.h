#pragma once

#include "core/api/values/status.h"
#include "core/config/filter/bulkchange.h"

namespace patchbay {

/// A bulk action on the tools of one server or several.
struct BulkEdit
{
    BulkAction action = BulkAction::Disable;
    QMap<QString, QStringList> operands{}; ///< By server.
    bool showsResult = true; ///< If the page that asks cannot, new patterns and a new mode are previewed instead.

    bool operator==(const BulkEdit &) const = default;
};

/// What a BulkEdit would write.
struct BulkPlan
{
    struct Server
    {
        QString name{};
        ToolFilter before{};
        ToolFilter after{};
        QList<FilterChange> changes{};
        QStringList newPatterns{};
    };

    /// It may take a second, so it belongs on the worker pool. `statuses` are those of the edit's servers.
    static Result<BulkPlan> make(const BulkEdit &edit, const QList<ServerStatus> &statuses, RuleStyle style);

    bool addsPatterns() const;
    bool changesMode() const;

    QList<Server> servers{}; ///< Only those whose rules change.
    ExposureTotals before{}; ///< These two are of all the edit's servers.
    ExposureTotals after{};
    QStringList diff{}; ///< The rules that come and go, marked as diffLines() does.
    qsizetype addedLines = 0;
    qsizetype removedLines = 0;
};

} // namespace patchbay
