#pragma once

#include "core/engine/calls/servercall.h"
#include "core/gateway/views/sessionview.h"

#include <QCache>

namespace patchbay {

/// What an agent would get if it connected now, made by the code that serves agents. It starts nothing. The latest
/// views are kept current, so that each key of a search finds its index built.
class AgentPreviews
{
public:
    explicit AgentPreviews(const ServerCall::Context &context);
    ~AgentPreviews();
    Q_DISABLE_COPY_MOVE(AgentPreviews)

    /// Of plain `serve` for an empty name. Fails if the agent gets nothing.
    Result<std::shared_ptr<const ToolView>> toolsOf(const QString &agent);
    Result<AgentTools> describe(const QString &agent);
    /// With every known tool as callable, whatever a switch, filter or access says.
    std::shared_ptr<const ToolView> allTools();

private:
    struct Preview;

    ServerCall::Context m_context;
    QCache<QString, Preview> m_ofAgents{4};
    std::unique_ptr<Preview> m_ofAll;
};

OfferedTool offeredToolOf(const ToolView::Entry &entry);

} // namespace patchbay
