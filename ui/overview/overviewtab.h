#pragma once

#include "core/config/entry/serverentry.h"
#include "models/common/serverstore.h"

#include <QScrollArea>

class QPushButton;
class QLabel;

namespace patchbay {

class Banner;
class FactList;
class ProbeView;
class SignInActions;
class SignInFacts;

/// What is known of one server, what its entry deserves a word about, and the steps of a probe.
class OverviewTab : public QScrollArea
{
    Q_OBJECT

public:
    OverviewTab(ServerStore &store, SignInActions &signInActions);

    void showServer(const QString &name);
    void probe();

private:
    void refresh();

    ServerStore &m_store;
    QString m_server;
    Banner *m_problems;
    QMap<Problem::Fix, QPushButton *> m_fixes;
    FactList *m_facts;
    SignInFacts *m_signIn;
    QLabel *m_probeHint;
    ProbeView *m_probe;
};

} // namespace patchbay
