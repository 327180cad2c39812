#pragma once

#include "models/agents/agentsetup.h"
#include "models/common/serverstore.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabBar;

namespace patchbay {

class SwitchButton;
class ToneLabel;

/// How to connect an agent, beside the HTTP endpoint's switch. The token is never shown, only copied.
class SetupPane : public QWidget
{
    Q_OBJECT

public:
    explicit SetupPane(ServerStore &store);

private:
    AgentSetup setupWith(const QString &token) const;
    void refresh();
    void applyPort();
    /// Puts on the clipboard what `textWith` makes of the token.
    void copyWithToken(QPushButton *button, std::function<QString(const QString &)> textWith);

    ServerStore &m_store;
    QTabBar *m_agent;
    QComboBox *m_mode;
    QLabel *m_instruction;
    QPlainTextEdit *m_text;
    QPushButton *m_copy;
    SwitchButton *m_endpoint;
    QLineEdit *m_port;
    QLabel *m_url;
    ToneLabel *m_problem;
};

} // namespace patchbay
