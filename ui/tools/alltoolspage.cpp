#include "ui/tools/alltoolspage.h"

#include "models/common/format.h"
#include "ui/tools/toolbrowser.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

AllToolsPage::AllToolsPage(ServerStore &store)
    : m_store(store)
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_browser(new ToolBrowser(store, ToolBrowser::Scope::AllServers))
{
    m_browser->search()->setPlaceholderText(tr("Search (Ctrl+F)"));
    m_browser->search()->setMaximumWidth(m_browser->search()->minimumWidth());
    setLayout(column(
        {pageHeader(tr("Tools"), m_countLine, {m_browser->search(), m_browser->showChoice(), m_browser->viewButton()}),
         Wide{m_browser}},
        0));
    connect(&store, &ServerStore::namesChanged, this, &AllToolsPage::updateSummary);
    connect(&store, &ServerStore::serverChanged, this, &AllToolsPage::updateSummary);
    updateSummary();
}

QWidget *AllToolsPage::content() const
{
    return m_browser->table();
}

QLineEdit *AllToolsPage::search() const
{
    return m_browser->search();
}

void AllToolsPage::updateSummary()
{
    const StoreSummary summary = m_store.summary();
    m_countLine->setText(Format::exposure(summary.totals));
    const EmptyState::Content nothing{"tools", tr("No tools yet"), tr("Add a server to see its tools here.")};
    m_browser->setPlaceholder(m_store.names().isEmpty() ? std::optional(nothing) : std::nullopt);
}

} // namespace patchbay
