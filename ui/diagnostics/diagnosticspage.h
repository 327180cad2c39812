#pragma once

#include "models/common/serverstore.h"
#include "models/diagnostics/diagnosticsstore.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/page.h"

#include <QPushButton>

class QLabel;

namespace patchbay {

class FindingList;

/// What is wrong with the setup, each problem with its fix.
class DiagnosticsPage : public Page
{
    Q_OBJECT

public:
    explicit DiagnosticsPage(ServerStore &store);

    QWidget *content() const override { return m_again; }

signals:
    /// How many groups are not dismissed. Also while the page is hidden.
    void countChanged(int count);
    /// The fix is made on the Servers page.
    void fixWanted(const patchbay::Finding &finding);
    void agentWanted(const QString &agent);

private:
    void refresh();
    std::optional<EmptyState::Content> emptyContent(bool hasRows, bool hasDismissed) const;
    void fix(const Finding &finding);

    ServerStore &m_store;
    DiagnosticsStore *m_diagnostics;
    QLabel *m_countLine;
    QPushButton *m_again;
    FindingList *m_list;
    EmptyState *m_emptyState;
    QLabel *m_dismissedCount;
    QPushButton *m_toggleDismissed;
    QWidget *m_footer;
    bool m_showsDismissed = false;
};

} // namespace patchbay
