#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

class ToneLabel;

/// Takes values for variables of `.env`. It stays open, with all that was typed, if saving is refused.
class VariableDialog : public Dialog
{
    Q_OBJECT

public:
    /// Asks for a name too.
    static void add(ServerStore &store, QWidget *parent);
    /// A new value, or the first one in `.env`.
    static void set(ServerStore &store, const VariableInfo &variable, QWidget *parent);
    /// For the variables that keep this server from starting.
    static void setMissing(ServerStore &store, const ServerStatus &server, QWidget *parent);

private:
    struct Purpose
    {
        QString title;
        QString sentence;
        QStringList names{}; ///< None if the user gives the name.
        bool replaces = false;
    };

    VariableDialog(ServerStore &store, const Purpose &purpose, QWidget *parent);
    void save();

    ServerStore &m_store;
    Purpose m_purpose;
    QLineEdit *m_name = nullptr;
    QList<QLineEdit *> m_values;
    ToneLabel *m_problem;
    QPushButton *m_save;
};

} // namespace patchbay
