#include "ui/activity/unusedtoolsoffer.h"

#include "models/activity/unusedtoolmodel.h"
#include "models/common/format.h"
#include "ui/activity/unusedtoolsdialog.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

UnusedToolsOffer::UnusedToolsOffer(ConnectionStore &connections)
    : m_connections(connections)
    , m_text(paragraph(plainLabel({}, fonts::secondary())))
    , m_review(new LinkButton("reviewUnusedTools", tr("Review unused tools…")))
{
    setObjectName("unusedToolsOffer");
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setLayout(
        row({Wide{m_text}, m_review}, space::section, {space::page, space::control, space::page, space::control}));
    connect(m_review, &QPushButton::clicked, this,
            [this] { (new UnusedToolsDialog(m_connections, *m_usage, this))->open(); });
    hide();
}

void UnusedToolsOffer::count()
{
    Host &host = m_connections.servers().host();
    if (m_usage && m_countedRevision == host.agents().historyRevision)
        return;
    m_isOutdated = !m_request.isNull();
    if (m_isOutdated)
        return;
    m_countedRevision = host.agents().historyRevision;
    m_request = host.send(ReadToolUsage{}, this, [this](const Result<ToolUsage> &usage) {
        m_request.clear();
        m_usage = usage;
        refresh();
        if (m_isOutdated)
            count();
    });
}

void UnusedToolsOffer::refresh()
{
    m_review->setVisible(bool(m_usage));
    if (!m_usage) {
        m_text->setText(tr("Unused tools could not be counted. %1").arg(m_usage.error().message.toString()));
        show();
        return;
    }
    const UnusedTools unused = m_usage->reach ? UnusedTools::find(m_connections.servers(), *m_usage) : UnusedTools();
    setVisible(unused.count() > 0);
    if (unused.count() == 0)
        return;
    const Duration reach = *m_usage->reach;
    m_text->setText(
        UnusedToolsDialog::isFullHistory(reach)
            ? tr("Not called by any agent in 30 days: %Ln enabled tool(s). Disabling saves about %1 tokens.", nullptr,
                 unused.count())
                  .arg(Format::tokens(unused.tokens()))
            : tr("Not called by any agent: %Ln enabled tool(s), about %1 tokens. But the history covers only %2.",
                 nullptr, unused.count())
                  .arg(Format::tokens(unused.tokens()), UnusedToolsDialog::reachText(reach)));
}

} // namespace patchbay
