#pragma once

#include "core/api/host.h"
#include "core/config/entry/entrydraft.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QBoxLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace patchbay {

class NamedValuesEditor;
class ToneLabel;

/// The fields of a server. Each says beside itself what is wrong, once it has been visited.
class ServerForm : public QWidget
{
    Q_OBJECT

public:
    /// Browse… looks at the files of the Host's machine.
    explicit ServerForm(Host &host);

    EntryDraft draft() const;
    void setDraft(const EntryDraft &draft);
    void setTakenNames(const QStringList &names) { m_takenNames = names; }
    void setRevealed(bool revealed);
    void focusName();
    /// From now on the name follows the command or the URL, unless the user has typed one.
    void suggestNames();

    /// The one that most likely causes this server's failure. Null if none does.
    QWidget *fieldAtFault(const ServerStatus &status);
    /// Offers the usual path of an MCP endpoint, if the server knows nothing at this one.
    void suggestFixFor(const Error &failure);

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
    QWidget *addRow(const QString &title, QWidget *editor, const QList<DraftField> &fields = {},
                    QWidget *beside = nullptr);
    static QPushButton *browseButton(const QString &name, const QString &accessibleName);
    QWidget *fieldWithVariable(const QString &name) const;
    void onEdited();
    void updateSuggestedName();
    void maskToken();
    void showErrors();
    void showRowsOfTransport();
    QStringList pastedWords() const;
    void splitPastedCommand();

    QBoxLayout *m_layout;
    QLineEdit *m_name;
    QComboBox *m_transport;
    QLineEdit *m_command;
    QPlainTextEdit *m_arguments;
    QLineEdit *m_workingDirectory;
    NamedValuesEditor *m_environment;
    QLineEdit *m_url;
    QPushButton *m_urlFix;
    QLineEdit *m_token;
    NamedValuesEditor *m_headers;
    QLineEdit *m_callTimeout;
    QLineEdit *m_connectTimeout;
    QList<QWidget *> m_localRows;
    QList<QWidget *> m_remoteRows;
    QMap<DraftField, Checked> m_checked;
    QSet<DraftField> m_visited;
    bool m_isRevealed = false;
    bool m_suggestsNames = false;
    QStringList m_takenNames;
    QStringList m_loadedArguments; ///< One line each cannot hold an empty or multi-line argument; these can.
};

} // namespace patchbay
