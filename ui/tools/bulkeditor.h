#pragma once

#include "models/common/serverstore.h"

#include <deque>

namespace patchbay {

/// Carries out the bulk edits that ServerStore::editTools() asks for, one at a time. It plans each on the worker pool,
/// and previews the plan if that is large or Hermes would misread it.
class BulkEditor : public QObject
{
    Q_OBJECT

public:
    /// `view` is its parent, and that of its dialogs.
    BulkEditor(ServerStore &store, QWidget *view);

private:
    struct Plans
    {
        BulkPlan shortest;
        BulkPlan names;
    };

    void enqueue(const BulkEdit &edit);
    void planNext();
    void decide(const Plans &plans);
    bool isOutdated() const;
    void apply(const BulkPlan &plan);
    void finish();

    ServerStore &m_store;
    QWidget *m_view;
    std::deque<BulkEdit> m_edits;   ///< The first one is under way.
    QList<ServerStatus> m_statuses; ///< What its plans are made from.
};

} // namespace patchbay
