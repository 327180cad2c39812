#pragma once

#include "core/config/filter/namewords.h"
#include "models/common/serverstore.h"
#include "models/tools/toolranking.h"

#include <QAbstractTableModel>
#include <QSet>

namespace patchbay {

/// Which tools a table lists.
struct ToolQuery
{
    enum class Show { All, Enabled, ReadOnly, Disabled, Destructive, Flagged, ToReview };

    QString search{}; ///< It finds the tools with all its words in the name or the summary, or else the best ranked.
    Show show = Show::All;
    QString previewRule{}; ///< A rule that is being typed: only its matches are listed.

    bool operator==(const ToolQuery &) const = default;
};

/// The tools of one server, or of all under a heading row for each toolset, optionally in groups by prefix. It sorts
/// and searches through a vector of indexes: a proxy model is ten times slower at 33,000 rows. Only a new tool list
/// resets it. A changed filter only changes data, so a row does not vanish from under the pointer.
class ToolTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { CheckColumn, NameColumn, SummaryColumn, EffectColumn, CallsColumn, TokensColumn, ColumnCount };
    enum class RowKind { Tool, Group, Heading };
    enum Role {
        KindRole = Qt::UserRole,
        CollapsedRole,
        GroupedRole, ///< Whether the row is a tool within a group.
        ExposedRole,
        EffectRole,
        WarningRole,
        ReviewRole, ///< "Changed", "New" or nothing.
    };

    /// Of some listed tools. Utility tools follow switches and not rules, so they are counted apart.
    struct Tally
    {
        int tools = 0;
        int enabled = 0;
        int utilityTools = 0;
        qsizetype tokens = 0;
    };

    explicit ToolTableModel(ServerStore &store, QObject *parent = nullptr);

    void showServer(const QString &name);
    void showAllServers();
    const ToolQuery &query() const { return m_query; }
    void setQuery(const ToolQuery &query);
    /// Groups start collapsed, unless there is a search.
    void setGrouped(bool grouped);
    void toggleCollapsed(int row);

    RowKind kindAt(int row) const;
    /// Null on a heading or a group.
    const Tool *toolAt(int row) const;
    const QString &serverAt(int row) const { return m_sources[m_rows.at(row).source].view.status.name; }
    /// Why the tool is enabled or disabled. Empty on a heading or a group.
    QString decisionAt(int row) const;
    /// The tool's row, or with no tool the heading's. -1 if it is not listed.
    int rowOf(const QString &server, const QString &tool) const;
    /// Of the tools that pass the query, collapsed or not.
    Tally results() const;
    /// The ranking may still add rows.
    bool isRanking() const { return m_ranking.isPending(); }
    /// No tool holds the search's words, so the rows are the ranking's guesses.
    bool listsClosestMatches() const { return m_listsClosestMatches; }

    /// On the tools that pass the query. EnableOnly also disables the tools of enabled servers that have no results.
    void applyToResults(BulkAction action);
    /// On the rows' tools, and on those listed in their groups. Headings are passed over.
    void applyToRows(BulkAction action, const QList<int> &rows);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// A negative column restores the server's own order.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// After the rows have changed, in whichever way.
    void listed();
    /// Rows are now checked otherwise.
    void verdictsChanged();

private:
    /// A server and its tools.
    struct Source
    {
        ServerView view;
        std::vector<int> order{};                ///< Indexes of its tools, sorted.
        std::vector<int> matches{};              ///< Those that pass the query, as they are listed.
        PrefixGroups groups{};                   ///< Empty unless the tools are grouped.
        std::vector<std::vector<int>> members{}; ///< The matches of each group.

        int toolCount() const { return int(view.status.tools.tools.size()); }
        int headingItem() const { return toolCount() + int(groups.prefixes.size()); }
        void addTo(Tally &tally, const std::vector<int> &tools) const;
        void addTo(BulkEdit &edit, const std::vector<int> &tools) const;
    };
    struct Row
    {
        int source;
        int item; ///< A source's items are its tools, then its groups, then its heading.

        bool operator==(const Row &) const = default;
    };

    void reload();
    void onServerChanged(const QString &name);
    void prepare(Source &source) const;
    void sortTools(Source &source) const;
    void rank();
    std::vector<Row> matchingRows();
    std::vector<Row> listRows();
    void appendRowsOf(int number, std::vector<Row> &rows) const;
    void listAgain();
    bool isCollapsed(const Source &source, int item) const;
    QVariant toolData(const ServerView &view, int tool, Column column, int role) const;
    static QVariant groupData(const Source &source, int group, Column column, int role);
    static QVariant headingData(const ServerView &view, Column column, int role);

    ServerStore &m_store;
    std::optional<QString> m_server = QString(); ///< Nothing means all.
    ToolQuery m_query;
    ToolRanking m_ranking;
    bool m_isGrouped = false;
    bool m_listsClosestMatches = false;
    QSet<QString> m_collapsedServers;
    QSet<std::pair<QString, QString>> m_toggledGroups; ///< By server and prefix: those that are not as they started.
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<Source> m_sources;
    std::vector<Row> m_rows;
};

} // namespace patchbay
