#pragma once

#include "core/api/host.h"

namespace patchbay {

/// Saves the server form. A key that was typed over a `${NAME}` becomes that variable's new value; if
/// anything else uses the variable, the user is asked first whether it should.
class DraftSaver : public QObject
{
    Q_OBJECT

public:
    /// `dialog` is the parent of its question.
    DraftSaver(Host &host, QWidget *dialog);

    void save(const DraftEdit &edit);

signals:
    /// It waits for the user, who may also cancel.
    void asked();
    void finished(const patchbay::Result<patchbay::EditReceipt> &receipt);

private:
    void decide(const DraftEdit &edit, const NamedValues &typed, const QList<VariableInfo> &variables);
    void send(DraftEdit edit, const NamedValues &replaced);

    Host &m_host;
    QWidget *m_dialog;
};

} // namespace patchbay
