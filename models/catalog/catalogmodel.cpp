#include "models/catalog/catalogmodel.h"

#include "core/base/workerpool.h"
#include "core/catalog/builtincatalog.h"
#include "models/common/format.h"

namespace patchbay {

CatalogModel::CatalogModel(InstallStore &store, QObject *parent)
    : QAbstractListModel(parent)
    , m_store(store)
{
    connect(&store, &InstallStore::configChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1), {IsAddedRole, Qt::AccessibleTextRole});
    });
}

void CatalogModel::showBuiltIn(const QString &category, const QString &query)
{
    m_search.reset();
    m_pending = std::make_unique<QObject>();
    if (!query.trimmed().isEmpty()) {
        m_isStale = true;
        searchInPool(m_pending.get(), std::bind_front(searchCatalog, query),
                     std::bind_front(&CatalogModel::replace, this));
        return;
    }
    QList<CatalogEntry> entries = builtInCatalog();
    entries.removeIf(
        [&](const CatalogEntry &entry) { return !category.isEmpty() && !entry.categories.contains(category); });
    replace(entries);
}

void CatalogModel::clear()
{
    m_search.reset();
    m_pending.reset();
    replace({});
}

void CatalogModel::searchRegistry(const QString &query)
{
    clear();
    m_search = {.query = query.trimmed()};
    fetchNextPage();
}

void CatalogModel::fetchNextPage()
{
    if (!m_search || m_search->isLoading)
        return;
    m_search->isLoading = true;
    m_search->error.reset();
    m_pending = std::make_unique<QObject>();
    m_store.servers().host().send(SearchRegistry{m_search->query, m_search->nextCursor}, m_pending.get(),
                                  std::bind_front(&CatalogModel::takePage, this));
    emit updated();
}

void CatalogModel::takePage(const Result<RegistryPage> &page)
{
    constexpr qsizetype maxRows = 3000;
    if (!m_search)
        return;
    m_search->isLoading = false;
    if (!page) {
        m_search->error = page.error();
    } else {
        if (!page->entries.isEmpty()) {
            beginInsertRows({}, rowCount(), rowCount() + int(page->entries.size()) - 1);
            m_entries += page->entries;
            endInsertRows();
        }
        m_search->nextCursor = m_entries.size() < maxRows ? page->nextCursor : QString();
    }
    emit updated();
}

void CatalogModel::replace(const QList<CatalogEntry> &entries)
{
    m_isStale = false;
    if (entries != m_entries) {
        beginResetModel();
        m_entries = entries;
        endResetModel();
    }
    emit updated();
}

QModelIndex CatalogModel::indexOf(const QString &id) const
{
    return index(int(std::ranges::find(m_entries, id, &CatalogEntry::id) - m_entries.begin()));
}

int CatalogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QString CatalogModel::needsOf(const CatalogEntry &entry)
{
    if (!entry.refusal.isEmpty())
        return tr("Cannot be added");
    if (!entry.isHosted())
        return tr("Local · %1").arg(entry.runtime.title());
    if (entry.signsIn)
        return tr("Hosted · sign-in");
    const bool needsKey = std::ranges::any_of(entry.inputs, [](const CatalogInput &input) {
        return input.needsValue() && input.kind == CatalogInput::Kind::Secret;
    });
    return needsKey ? tr("Hosted · API key") : tr("Hosted");
}

QVariant CatalogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CatalogEntry &entry = entryAt(index.row());
    const QString description = entry.refusal.isEmpty() ? entry.description.toString() : entry.refusal.toString();
    switch (role) {
    case Qt::DisplayRole:
        return entry.title;
    case IdRole:
        return entry.id;
    case IsAddedRole:
        return !m_store.addedAs(entry).isEmpty();
    case NeedsRole:
        return needsOf(entry);
    case Qt::AccessibleDescriptionRole:
        return description;
    case Qt::ToolTipRole:
        return Format::plainToolTip(entry.isUnreviewed ? entry.id + u'\n' + description : description);
    case Qt::AccessibleTextRole: {
        QStringList parts{entry.title, needsOf(entry)};
        if (entry.isUnreviewed)
            parts << entry.publisher << (entry.isDeprecated ? tr("Deprecated") : tr("Unreviewed"));
        if (!m_store.addedAs(entry).isEmpty())
            parts << tr("Added");
        return parts.join(", ");
    }
    default:
        return {};
    }
}

} // namespace patchbay
