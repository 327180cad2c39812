#pragma once

#include "core/api/host.h"
#include "core/base/json.h"

#include <QAbstractTableModel>
#include <QPointer>
#include <QStringList>

namespace patchbay {

/// One server's resources and templates, or its prompts.
class ResourcePromptModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum class Kind { Resources, Prompts };
    enum Column { NameColumn, DetailColumn, ColumnCount };

    struct Item
    {
        QString name;
        QString uri; ///< Or its template. Empty for a prompt.
        QString description;
        QByteArray schema; ///< Of what must be filled in. Empty if there is nothing.
    };

    ResourcePromptModel(Host &host, Kind kind, QObject *parent);

    /// With no server, it is empty.
    void load(const QString &server);
    bool isLoading() const { return !m_loading.isNull(); }
    const Message &problem() const { return m_problem; }
    const Item &itemAt(int row) const { return m_items.at(row); }
    ForwardRequest requestFor(const Item &item, const Json &values) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_items.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void loaded();

private:
    void fetch(QStringList methods);
    void append(const QList<Item> &items);

    Host &m_host;
    Kind m_kind;
    QString m_server;
    QList<Item> m_items;
    Message m_problem;
    QPointer<QObject> m_loading;
};

/// The server's JSON-RPC error, as a failure.
Result<CallResult> withoutRefusal(const Result<CallResult> &result);

QStringList variablesIn(const QString &uriTemplate);
/// A variable that `values` lacks is left out.
QString expandedTemplate(const QString &uriTemplate, const Json &values);

} // namespace patchbay
