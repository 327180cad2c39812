#pragma once

#include "models/common/serverstore.h"
#include "models/tools/toolranking.h"

#include <QAbstractTableModel>
#include <QSet>

namespace patchbay {

/// Which tools a table lists.
struct ToolQuery
{
    enum class Show { All, Exposed, Hidden, ReadOnly, Destructive, Flagged, ToReview };

    QString search{}; ///< It finds each tool with all its words in the name or the summary, and the best ranked.
    Show show = Show::All;
    QString previewRule{}; ///< A rule that is being typed: only its matches are listed.

    bool operator==(const ToolQuery &) const = default;
};

/// The tools of one server, or of all under a heading row for each toolset. It sorts and searches through a vector of
/// indexes: a proxy model is ten times slower at 33,000 rows. A new query or tool list resets it; a changed filter only
/// changes data, so a row does not vanish from under the pointer.
class ToolTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        CheckColumn,
        NameColumn,
        SummaryColumn,
        EffectColumn,
        TokensColumn,
        CallsColumn,
        RuleColumn,
        ColumnCount
    };
    enum Role {
        ServerRole = Qt::UserRole,
        HeadingRole, ///< Whether the row is a toolset's heading.
        CollapsedRole,
        ExposedRole,
        EffectRole,
        WarningRole,
        ReviewRole, ///< "Changed", "New" or nothing.
    };

    explicit ToolTableModel(ServerStore &store, QObject *parent = nullptr);

    void showServer(const QString &name);
    void showAllServers();
    void setQuery(const ToolQuery &query);
    void setCollapsed(const QString &server, bool collapsed);

    /// Null on a heading.
    const Tool *toolAt(int row) const;
    const QString &serverAt(int row) const { return m_groups[m_rows.at(row).group].view.status.name; }
    /// The tool's row, or with no tool the heading's. -1 if it is not listed.
    int rowOf(const QString &server, const QString &tool) const;
    QList<int> headingRows() const;
    /// How many tools pass the query, collapsed or not.
    qsizetype matchCount() const { return m_matchCount; }

    /// The ranking may still add rows.
    bool isRanking() const { return m_ranking.isPending(); }

    /// One edit for each server among the rows. Headings are passed over.
    void setExposed(const QList<int> &rows, bool exposed);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// A negative column restores the server's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    static constexpr int heading = -1;

    struct Group
    {
        ServerView view;
        std::vector<int> order{}; ///< Indexes of its tools, sorted.
    };
    struct Row
    {
        int group;
        int tool;
    };

    void reload();
    void onServerChanged(const QString &name);
    void sortGroup(Group &group) const;
    void listRows();
    void listAgain();
    void rank();
    std::vector<Row> matchingRows() const;
    QVariant toolData(const ServerView &view, int tool, Column column, int role) const;
    QVariant headingData(const ServerView &view, Column column, int role) const;
    static QString decision(const ServerView &view, int tool);

    ServerStore &m_store;
    std::optional<QString> m_server = QString(); ///< Nothing means all.
    ToolQuery m_query;
    ToolRanking m_ranking;
    QSet<QString> m_collapsed;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<Group> m_groups;
    std::vector<Row> m_rows;
    qsizetype m_matchCount = 0;
};

} // namespace patchbay
