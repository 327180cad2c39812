#pragma once

#include "core/gateway/views/toolview.h"
#include "core/mcp/client/listpager.h"

namespace patchbay {

/// The resources, templates and prompts of an endpoint's servers, each as one list, and the way back from an item to
/// its server. A list wakes no server, unless that is the only one: a server on standby is listed as it last was.
///
/// Prompts are named as tools are. A URI stays as it is, since tools' results refer to it, unless an earlier server
/// has it too: then it becomes `patchbay:<server>/<uri>`.
class MergedLists : public QObject
{
    Q_OBJECT

public:
    using Found = std::function<void(const std::optional<ItemRef> &)>;

    explicit MergedLists(ToolView &view)
        : m_view(view)
    {}

    void list(const ListKind &kind, const ClientContext &client, QObject *context, std::function<void(Json)> done);
    void findPrompt(const QString &name, const ClientContext &client, QObject *context, Found done);
    /// For a resource, or a template.
    void findResource(const QString &uri, const ClientContext &client, QObject *context, Found done);

signals:
    /// A slow server has answered, after a list went out without that.
    void changedLate();

private:
    struct Item
    {
        ItemRef origin;
        QString shown;
        const Json *json;
    };

    QList<const ServerStatus *> sourcesOf(const ListKind &kind) const;
    /// Asks the `woken` servers, even on standby. With none, it asks those that are up, and waits a few seconds at
    /// most.
    void refresh(const ListKind &kind, const QStringList &woken, const ClientContext &client, QObject *context,
                 std::function<void()> done);
    QList<Item> itemsOf(const ListKind &kind) const;
    std::optional<ItemRef> lookUp(const ListKind &kind, const QString &shown) const;
    std::optional<ItemRef> firstListerOf(const QString &uri) const;
    std::optional<ItemRef> likeliestOwnerOf(const QString &uri) const;
    void searchFor(const QString &uri, const QStringList &woken, const ClientContext &client, QObject *context,
                   Found done);

    ToolView &m_view;
    std::map<std::pair<std::string, QString>, Json> m_last; ///< By method and server.
};

} // namespace patchbay
