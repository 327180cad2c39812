#pragma once

#include "core/api/importing.h"
#include "ui/widgets/dialogs.h"

#include <QPointer>

class QCheckBox;
class QMimeData;
class QPlainTextEdit;

namespace patchbay {

class ImportCard;
class ToneLabel;

/// Brings servers in from the agents on the Host's machine, from pasted text or from a file. Nothing is saved before it
/// has been shown.
class ImportDialog : public Dialog
{
    Q_OBJECT

public:
    ImportDialog(Host &host, QWidget *parent);

    /// A file or text, as dropped or pasted.
    void take(const QMimeData &data);

signals:
    /// `name` is that of the first server.
    void saved(const QString &name, const patchbay::EditReceipt &receipt);
    void catalogEntryWanted(const QString &idOrTitle);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Clears the list. What is then read for the object that it returns is dropped if another source is chosen.
    QObject *startReading(const QString &status);
    void findOnHost();
    void findOnThisComputer();
    void readText();
    void chooseFile();
    void readFile(const QString &path);
    void showEntries(const Result<QList<ImportedEntry>> &entries);
    void showFound(const QList<ImportCandidate> &candidates, const QList<Message> &problems);
    void showCandidates(const QList<ImportCandidate> &candidates, const QString &status, const QString &fault);
    QList<ImportCard *> chosenCards() const;
    void updateButton();
    void save();

    Host &m_host;
    QPlainTextEdit *m_text;
    QLabel *m_status;
    ToneLabel *m_fault;
    QPushButton *m_catalogEntry;
    QBoxLayout *m_cardList;
    QList<ImportCard *> m_cards;
    QCheckBox *m_moveSecrets;
    QPushButton *m_save;
    QPointer<QObject> m_reading;
};

} // namespace patchbay
