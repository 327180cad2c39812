#pragma once

#include "core/gateway/views/sessionview.h"

namespace patchbay {

/// The names under which one agent knows the servers' resources, templates and prompts, and the way back from each.
///
/// Prompts are named as tools are. A URI stays as it is, since it may mean something outside MCP, and from then on
/// belongs to the server that first listed it or handed it out. Any other server's gets an alias.
class ItemRouter : public QObject
{
    Q_OBJECT

public:
    using Found = std::function<void(const std::optional<ItemRef> &)>;

    struct Item
    {
        QString shown;
        ItemRef origin;
        QByteArray json;
    };

    explicit ItemRouter(SessionView &view);

    /// Of the session's servers, as they are known now.
    QList<Item> itemsOf(const ListKind &kind);
    /// What the agent is to get for a URI that a server hands out.
    QString handOut(const ItemRef &link);
    /// As claimed() told of it in an earlier session.
    void restoreClaim(const ItemRef &link) { m_owners.insert(link.name, link.server); }

    void findPrompt(const QString &name, const ClientContext &client, Found done);
    /// For a resource, or a template.
    void findResource(const QString &uri, const ClientContext &client, Found done);

signals:
    /// A URI that no list has now belongs to this server.
    void claimed(const patchbay::ItemRef &link);

private:
    void absorbLists();
    /// Empty if nobody has it.
    QString ownerOf(const QString &uri);
    std::optional<ItemRef> likeliestOwnerOf(const QString &uri);

    SessionView &m_view;
    bool m_hasNewLists = true;
    QHash<QString, QString> m_owners;         ///< The server of each URI.
    QHash<QString, QString> m_templateOwners; ///< By what a template starts with, up to its first variable.
    qsizetype m_claims = 0;
};

} // namespace patchbay
