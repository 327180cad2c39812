#pragma once

#include "models/catalog/installstore.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace patchbay {

class Banner;
class StepMark;

/// How a server that was added is doing: its start, its sign-in, and the agents that do not get it.
class AddedView : public QWidget
{
    Q_OBJECT

public:
    AddedView(InstallStore &store, QString server);

private:
    QWidget *makeButtons();
    void refresh();
    void showStart(const ServerStatus &status);
    void showSignIn(const SignInView &signIn);
    void showAgents();

    InstallStore &m_store;
    QString m_server;
    StepMark *m_mark;
    QLabel *m_state;
    QLabel *m_detail;
    Banner *m_problem;
    QPushButton *m_signIn;
    QPushButton *m_retry;
    QPushButton *m_openBrowser;
    QPushButton *m_copyLink;
    QPushButton *m_cancel;
    QWidget *m_buttons = nullptr;
    QBoxLayout *m_agentRows;
    QStringList m_agents;
};

} // namespace patchbay
