#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/page.h"

#include <QPointer>
#include <QPushButton>
#include <QTimer>

class QScrollArea;

namespace patchbay {

class ElidedLabel;
class EmptyState;

/// What is wrong with the set-up, each with its fix. It checks again whenever something changes while it is shown.
class DiagnosticsPage : public Page
{
    Q_OBJECT

public:
    explicit DiagnosticsPage(ServerStore &store);

    QWidget *content() const override { return m_again; }

signals:
    /// The fix is made on the Servers page.
    void fixWanted(const patchbay::Finding &finding);
    void agentWanted(const QString &agent);

private:
    void scheduleCheck();
    void check();
    void showReport(const Result<Diagnostics> &report);
    QWidget *rowFor(const Finding &finding);
    void fix(const Finding &finding);

    ServerStore &m_store;
    ElidedLabel *m_countLine;
    QPushButton *m_again;
    QScrollArea *m_list;
    EmptyState *m_emptyState;
    Diagnostics m_report;
    QPointer<Request> m_request;
    QTimer m_pause;
};

} // namespace patchbay
