#pragma once

#include "core/gateway/session/incomingrequest.h"
#include "core/gateway/views/searchtools.h"
#include "core/gateway/views/sessionview.h"

namespace patchbay {

/// Serves an agent's calls of the search tools. A call through one of them becomes a call of the real tool, so the
/// access, approvals, progress, cancellation and history apply to that.
class SearchMode : public QObject
{
    Q_OBJECT

public:
    using Forward = std::function<void(const IncomingPtr &, const ItemRef &)>;

    SearchMode(SessionView &view, Forward forward);

    /// Builds the index ahead of the first search, and from now on after each change.
    void prepare();
    void call(const IncomingPtr &incoming);

private:
    void callRealTool(const IncomingPtr &incoming);
    void callUnlisted(const IncomingPtr &incoming, const QString &name, const QString &unknownText);
    void forward(const IncomingPtr &incoming, const ItemRef &origin, const ToolView::Entry *entry,
                 const QString &ifUnavailable);

    SessionView &m_view;
    Forward m_forward;
    bool m_isInUse = false;
    TimerPtr m_nextBuild;
};

} // namespace patchbay
