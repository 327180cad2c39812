#pragma once

#include "core/engine/tools/toolcatalog.h"

namespace patchbay {

/// A catalog under a filter. The rules are applied once, so that a call costs one look-up however many there are.
class ExposedTools
{
public:
    /// `catalog` may be null.
    ExposedTools(ToolCatalogPtr catalog, const ToolFilter &filter)
        : m_catalog(std::move(catalog))
    {
        if (!m_catalog)
            return;
        const QList<Tool> &tools = m_catalog->list().tools;
        m_verdicts = evaluateFilter(tools, filter);
        for (qsizetype i = 0; i < tools.size(); ++i) {
            if (m_verdicts.at(i).exposed)
                m_definitions.append({tools[i].name, m_catalog->definitionForAgents(i)});
        }
    }

    const ToolCatalogPtr &catalog() const { return m_catalog; }
    /// `tool` is the catalog's own, as find() gives it.
    bool exposes(const Tool &tool) const { return m_verdicts[&tool - m_catalog->list().tools.constData()].exposed; }
    /// In the server's order, as agents can take them.
    const QList<ToolDefinition> &definitions() const { return m_definitions; }

private:
    ToolCatalogPtr m_catalog;
    QList<Verdict> m_verdicts;
    QList<ToolDefinition> m_definitions;
};

} // namespace patchbay
