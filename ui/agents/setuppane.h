#pragma once

#include "models/agents/agentsetup.h"
#include "models/common/serverstore.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace patchbay {

class SwitchButton;
class ToneLabel;

/// How to connect an agent, above the HTTP endpoint's switch. The token is never shown, only copied.
class SetupPane : public QWidget
{
    Q_OBJECT

public:
    explicit SetupPane(ServerStore &store);

    /// For plain `serve` if the name is empty.
    void showAgent(const QString &agent);

private:
    AgentSetup setupWith(const QString &token) const;
    void refresh();
    void applyPort();
    void confirmRevocation();
    /// Puts on the clipboard what `textWith` makes of the token.
    void copyWithToken(QPushButton *button, std::function<QString(const QString &)> textWith);

    ServerStore &m_store;
    QString m_access;
    QPointer<Request> m_tokenRequest;
    QComboBox *m_agent;
    QComboBox *m_mode;
    QLabel *m_instruction;
    QPlainTextEdit *m_text;
    QPushButton *m_copy;
    SwitchButton *m_endpoint;
    QLineEdit *m_port;
    QLabel *m_url;
    QPushButton *m_revoke;
    ToneLabel *m_problem;
};

} // namespace patchbay
