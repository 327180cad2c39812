#pragma once

#include "core/api/commands/agentcommands.h"
#include "core/api/values/tool.h"
#include "core/base/bytes/rawjson.h"
#include "core/base/redactor.h"
#include "core/engine/tools/approvedtoolstore.h"
#include "core/mcp/protocol/mcpheaders.h"

namespace patchbay {

/// One server's tools with their definitions. It is filled on the worker pool, and never changes once published.
class ToolCatalog
{
public:
    /// `mirrorsHeaders`: whether `x-mcp-header` applies, which it does in stateless HTTP alone.
    ToolCatalog(QString server, bool mirrorsHeaders, Redactor redactor);

    /// Takes one tool from `tools/list`, and says how many bytes of it were kept.
    qsizetype add(const RawObject &definition);
    /// Adds the utility tools that these capabilities allow, and flags names that collide. With a store of approved
    /// tools, it flags what has changed too, and blocks.
    void finish(const QStringList &capabilities, bool partial, const std::optional<ApprovedToolStore> &approved);
    /// A copy in which these tools, or with no names all, are approved. It blocks.
    Result<std::shared_ptr<const ToolCatalog>> withAccepted(const QStringList &names,
                                                            const ApprovedToolStore &approved) const;

    const ToolList &list() const { return m_list; }
    /// Null if there is no such tool.
    const Tool *find(const QString &name) const;
    /// As findInvisibleCharacters() gives them.
    QList<char32_t> invisibleCharacters(const QString &name) const { return m_invisible.value(name); }
    QList<MirroredArgument> mirroredArguments(const QString &name) const { return m_mirrored.value(name); }
    /// Whether an agent's `Mcp-Param-` headers repeat the arguments as the tool's schema demands.
    Status checkMirrored(const QString &name, const RawJson &arguments, const NamedValues &headers) const;
    /// Without what strict clients would refuse.
    QByteArray definitionForAgents(qsizetype index) const { return m_sanitized.value(index, m_definitions[index]); }
    /// As JSON text, without the utility tools.
    QByteArrayList ownDefinitions() const;
    bool hasSameDefinitions(const ToolCatalog &other) const;

    /// Parses the definition, so it belongs on the worker pool.
    ToolDetails describe(const QString &name, const ApprovedToolStore &approved) const;

private:
    void flagCollisions();

    QString m_server;
    bool m_mirrorsHeaders;
    Redactor m_redactor;
    ToolList m_list;
    QByteArrayList m_definitions;             ///< As JSON text, which takes a fraction of a tree's memory.
    QHash<qsizetype, QByteArray> m_sanitized; ///< By index, for the few that need it.
    QHash<QString, qsizetype> m_indexOfName;
    QHash<QString, QList<MirroredArgument>> m_mirrored;
    QHash<QString, QList<char32_t>> m_invisible; ///< For the few tools that have any.
};

using ToolCatalogPtr = std::shared_ptr<const ToolCatalog>;

} // namespace patchbay
