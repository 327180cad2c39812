#pragma once

#include "models/common/fetchingmodel.h"

namespace patchbay {

/// The edits that Patchbay has made to the config, newest first. It reads them only while it is active.
class PastEditModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { TimeColumn, SummaryColumn, ServerColumn, StateColumn, ColumnCount };
    enum Role { StateRole = Qt::UserRole };

    PastEditModel(Host &host, QObject *parent);

    const PastEdit &editAt(int row) const { return m_edits.at(row); }
    const Message &problem() const { return m_problem; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_edits.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void fetch() override;

    QList<PastEdit> m_edits;
    Message m_problem;
};

} // namespace patchbay
