#pragma once

#include "models/agents/connectionstore.h"
#include "ui/widgets/dialogs.h"

class QCheckBox;
class QPlainTextEdit;

namespace patchbay {

class ToneLabel;

/// Shows what connecting or disconnecting an agent would change, and then does it.
class ConnectDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Action { Connect, Adopt, Disconnect };

    /// With Adopt it connects, and starts with the offer to move the agent's servers ticked. So does Connect, if some
    /// would otherwise run twice.
    ConnectDialog(ConnectionStore &store, const QString &agent, Action action, QWidget *parent);

private:
    void requestPreview();
    void showPreview(const Result<ConnectionPreview> &preview);
    void apply();

    ConnectionStore &m_store;
    QString m_agent;
    bool m_disconnects;
    QCheckBox *m_adopt;
    QLabel *m_adoptHelp;
    QLabel *m_file;
    QPlainTextEdit *m_diff;
    QBoxLayout *m_outcomes;
    ToneLabel *m_problem;
    QPushButton *m_confirm;
    QPointer<Request> m_request;
};

} // namespace patchbay
