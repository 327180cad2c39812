#pragma once

#include "models/servers/sandboxstore.h"
#include "models/servers/serversettingsstore.h"
#include "ui/widgets/page.h"

class QScrollArea;

namespace patchbay {

class EmptyState;
class KeyGroup;
class SandboxSection;
class SegmentedControl;
class StrayList;

/// Every key of a server's entry, as entryKeys() describes it. Its rows are made when it is first shown.
class ServerSettingsTab : public Page
{
    Q_OBJECT

public:
    /// `edit` opens the form for the server that is shown.
    ServerSettingsTab(ServerStore &store, QAction *edit);

    void showServer(const QString &name);
    QWidget *content() const override { return m_search; }

signals:
    void toolsRequested();

private:
    QLineEdit *search() const override { return m_search; }
    void addGroups();
    void present();
    void presentReport(const KeyReport &report);
    void scrollToFirstError();
    void showAll();

    ServerSettingsStore m_store;
    SandboxStore m_sandboxStore;
    QAction *m_edit;
    QLineEdit *m_search;
    SegmentedControl *m_scope;
    QWidget *m_sheet;
    QScrollArea *m_scroller;
    EmptyState *m_empty;
    QList<KeyGroup *> m_groups;
    SandboxSection *m_sandbox = nullptr;
    QList<StrayList *> m_strays;
    QString m_presentedServer;
    bool m_onlyChanged = false;
};

} // namespace patchbay
