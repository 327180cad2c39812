#pragma once

#include "core/api/host.h"
#include "ui/widgets/dialogs.h"

class QComboBox;

namespace patchbay {

class ToneLabel;

/// Asks for a name, says where the arguments will be kept, and saves them there.
class SaveCallDialog : public Dialog
{
    Q_OBJECT

public:
    /// The name in `command` is a suggestion.
    SaveCallDialog(Host &host, SaveCall command, const QStringList &takenNames, QWidget *parent);

signals:
    void saved(const QList<patchbay::SavedCall> &calls, const QString &name);

private:
    void submit();

    Host &m_host;
    SaveCall m_command;
    QLineEdit *m_name;
    ToneLabel *m_fault;
    QPushButton *m_save;
};

/// One tool's saved calls, with the buttons that save and delete one.
class SavedCallBar : public QWidget
{
    Q_OBJECT

public:
    SavedCallBar(Host &host, QString server, QString tool);

    /// Asks for a name first.
    void save(const QByteArray &arguments);
    /// Shows that the arguments are this call's. With no name, that they are no saved call's.
    void setCurrent(const QString &name);

signals:
    /// It becomes the current call only through setCurrent().
    void picked(const patchbay::SavedCall &call);
    void saveRequested();
    void saved();
    void failed(const patchbay::Error &error);

private:
    void list(const Result<QList<SavedCall>> &calls);
    void confirmDeletion();

    Host &m_host;
    QString m_server;
    QString m_tool;
    QList<SavedCall> m_calls;
    QString m_current;
    QComboBox *m_box;
    QPushButton *m_delete;
};

} // namespace patchbay
