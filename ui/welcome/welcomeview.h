#pragma once

#include "models/agents/connectionstore.h"

#include <QWidget>

class QBoxLayout;

namespace patchbay {

class ServerActions;

/// Stands in for the table while the config has no server: what was found on the machine, and the next steps.
class WelcomeView : public QWidget
{
    Q_OBJECT

public:
    WelcomeView(ConnectionStore &store, ServerActions &actions);

signals:
    void agentsWanted();

private:
    void rebuild();
    QString findings() const;
    QWidget *importStep() const;
    QWidget *connectStep();

    ConnectionStore &m_store;
    ServerActions &m_actions;
    QBoxLayout *m_layout;
    QWidget *m_content = nullptr;
};

} // namespace patchbay
