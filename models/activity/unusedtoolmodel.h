#pragma once

#include "models/common/serverstore.h"

#include <QAbstractTableModel>

namespace patchbay {

/// Some tools of some servers.
struct UnusedTools
{
    struct Server
    {
        QString name;
        QList<Tool> tools{};
        bool hasCalls = true; ///< Without any, it may be new or renamed, so its tools do not start checked.
    };

    /// The enabled tools that are not in `usage`, of the enabled servers. Utility tools have no rules of their own, and
    /// a tool that is not for the model costs no tokens, so those are left out.
    static UnusedTools find(const ServerStore &store, const ToolUsage &usage);

    int count() const;
    qsizetype tokens() const;

    QList<Server> servers{};
};

/// A heading for each server, with its tools under it while it is expanded. Each row has a checkbox.
class UnusedToolModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { CheckColumn, NameColumn, TokensColumn, ColumnCount };
    enum Role {
        ExpandedRole = Qt::UserRole, ///< Only a heading has it.
        DetailRole,                  ///< A tool's summary, or how many of a server's are checked.
    };

    UnusedToolModel(const UnusedTools &unused, bool startsChecked, QObject *parent);

    UnusedTools checked() const;
    /// Does nothing for a tool's row.
    void toggleExpanded(int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Section
    {
        UnusedTools::Server server;
        QList<bool> checks;
        bool isExpanded;

        int rowCount() const { return isExpanded ? 1 + int(checks.size()) : 1; }
    };

    /// The section, and the tool within it or -1 for its heading.
    std::pair<int, int> locate(int row) const;
    static QVariant headingData(const Section &section, int column, int role);

    QList<Section> m_sections;
};

} // namespace patchbay
