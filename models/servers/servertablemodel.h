#pragma once

#include "models/common/serverstore.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace patchbay {

class SignInStore;

/// One row for each server, in the file's order. Rows are merged by name, so selection and scrolling survive updates.
class ServerTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        SwitchColumn,
        ServerColumn,
        StatusColumn,
        ToolsColumn,
        LatencyColumn,
        CostColumn, ///< Or the remedy, while the server needs one.
        MenuColumn,
        ColumnCount
    };
    enum Role {
        NameRole = Qt::UserRole,
        SortRole,
        SearchRole,
        ViewRole,       ///< The ServerView, for the delegate.
        PurposeRole,    ///< Empty unless it stands under the name.
        SecondLineRole, ///< secondLine(), unless a sign-in is under way.
        SigningInRole,  ///< Whether one is.
    };

    explicit ServerTableModel(ServerStore &store, QObject *parent = nullptr);

    /// From now on, a row says so while its server is being signed in to.
    void followSignIns(const SignInStore &signIns);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    /// The cause of a failure, the output of a start, or else the target.
    static QString secondLine(const ServerStatus &status);
    /// The entry's warnings, the connection's degraded parts, and definitions that have changed.
    static QStringList warnings(const ServerView &view);

private:
    void mergeRows();
    void updateRow(const QString &name);
    QString purpose(const ServerStatus &status) const;
    bool isSigningIn(const ServerStatus &status) const;
    QString stateText(const ServerStatus &status) const;
    QString shownSecondLine(const ServerStatus &status) const;
    QString text(const ServerView &view, Column column) const;
    QVariant sortKey(const ServerView &view, Column column) const;
    QString toolTip(const ServerView &view, Column column) const;
    QString accessibleText(const ServerView &view, Column column) const;

    ServerStore &m_store;
    const SignInStore *m_signIns = nullptr;
    QList<ServerView> m_rows;
    mutable QHash<QString, QString> m_purposes; ///< By server. Looked up when its row is first painted.
};

/// Sorts the servers, and narrows them to those whose name, target, state or cause holds the search text.
class ServerFilterModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit ServerFilterModel(ServerTableModel &servers, QObject *parent = nullptr);
};

} // namespace patchbay
