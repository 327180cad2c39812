#pragma once

#include "core/config/entry/entrydraft.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QBoxLayout;
class QLineEdit;
class QPlainTextEdit;

namespace patchbay {

class NamedValuesEditor;
class ToneLabel;

/// The fields of an entry. Each says beside itself what is wrong, once it has been visited.
class ServerForm : public QWidget
{
    Q_OBJECT

public:
    ServerForm();

    EntryDraft draft() const;
    void setDraft(const EntryDraft &draft);
    void setTakenNames(const QStringList &names) { m_takenNames = names; }
    void setRevealed(bool revealed);
    void focusName();

    /// Shows every fault, and moves the focus to the first. True if there is none.
    bool validate();

signals:
    void changed();

private:
    struct Checked
    {
        QWidget *editor;
        ToneLabel *fault;
    };

    QLineEdit *lineEdit(const QString &name, const QString &placeholder);
    QWidget *addRow(const QString &title, QWidget *editor, const QList<DraftField> &fields = {});
    void onEdited();
    void maskToken();
    void showErrors();
    void showRowsOfTransport();
    void splitPastedCommand();

    QBoxLayout *m_layout;
    QLineEdit *m_name;
    QComboBox *m_transport;
    QLineEdit *m_command;
    QPlainTextEdit *m_arguments;
    QLineEdit *m_workingDirectory;
    NamedValuesEditor *m_environment;
    QLineEdit *m_url;
    QLineEdit *m_token;
    NamedValuesEditor *m_headers;
    QLineEdit *m_callTimeout;
    QLineEdit *m_connectTimeout;
    QList<QWidget *> m_localRows;
    QList<QWidget *> m_remoteRows;
    QMap<DraftField, Checked> m_checked;
    QSet<DraftField> m_visited;
    bool m_isRevealed = false;
    QStringList m_takenNames;
    QStringList m_loadedArguments; ///< One line each cannot hold an empty or multi-line argument; these can.
};

} // namespace patchbay
