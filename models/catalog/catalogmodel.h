#pragma once

#include "models/catalog/installstore.h"

#include <QAbstractListModel>

namespace patchbay {

/// The cards of the Catalog page: a category or a search of the built-in catalog, or a registry's answer.
class CatalogModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { IdRole = Qt::UserRole, IsAddedRole, NeedsRole };

    struct RegistrySearch
    {
        QString query{};
        bool isLoading = false;
        QString nextCursor{};
        std::optional<Error> error{}; ///< Of the last page that was asked for.
    };

    CatalogModel(InstallStore &store, QObject *parent);

    /// A query searches every category. An empty category is all of them.
    void showBuiltIn(const QString &category, const QString &query);
    /// This and fetchNextPage() are all that ever asks a registry.
    void searchRegistry(const QString &query);
    /// Or the same one again, after a failure.
    void fetchNextPage();
    void clear();

    /// Whether the rows are still those from before the last showBuiltIn().
    bool isStale() const { return m_isStale; }
    /// Nothing unless the rows are a registry's.
    const std::optional<RegistrySearch> &registrySearch() const { return m_search; }
    const CatalogEntry &entryAt(int row) const { return m_entries.at(row); }
    QModelIndex indexOf(const QString &id) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// The rows or registrySearch() have changed.
    void updated();

private:
    static QString needsOf(const CatalogEntry &entry);
    void replace(const QList<CatalogEntry> &entries);
    void takePage(const Result<RegistryPage> &page);

    InstallStore &m_store;
    QList<CatalogEntry> m_entries;
    bool m_isStale = false;
    std::optional<RegistrySearch> m_search;
    std::unique_ptr<QObject> m_pending; ///< The context of the search that is under way.
};

} // namespace patchbay
