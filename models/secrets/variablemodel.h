#pragma once

#include "models/common/fetchingmodel.h"

namespace patchbay {

/// The variables in `.env` and those that servers refer to, ordered by name. It never holds a value.
class VariableModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, SourceColumn, UsersColumn, ColumnCount };
    enum Role { VariableRole = Qt::UserRole };

    VariableModel(Host &host, QObject *parent);

    const QList<VariableInfo> &variables() const { return m_variables; }
    bool isLoaded() const { return m_isLoaded; }
    const Message &problem() const { return m_problem; }

    static QString sourceText(VariableInfo::Source source);
    /// A sentence for each use that is not a server's.
    static QStringList otherUses(const VariableInfo &variable);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void fetch() override;
    void merge(const QList<VariableInfo> &latest);

    QList<VariableInfo> m_variables;
    Message m_problem;
    bool m_isLoaded = false;
};

} // namespace patchbay
