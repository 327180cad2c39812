#pragma once

#include "core/api/host.h"
#include "core/import/importedentry.h"
#include "ui/widgets/dialogs.h"

#include <QPointer>

class QCheckBox;
class QMimeData;
class QPlainTextEdit;

namespace patchbay {

class ImportCard;
class ToneLabel;

/// Brings servers in from pasted text, a file or another agent's config. Nothing is saved before it has been shown.
class ImportDialog : public Dialog
{
    Q_OBJECT

public:
    ImportDialog(Host &host, QWidget *parent);

    /// A file or text, as dropped or pasted.
    void take(const QMimeData &data);

signals:
    void saved(const QString &name, const patchbay::EditReceipt &receipt);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Reading = std::function<Result<QList<ImportedEntry>>()>;

    void offerSources(const QList<AgentConfig> &configs);
    void chooseFile();
    void readFile(const QString &path);
    void read(Reading reading);
    void showEntries(const Result<QList<ImportedEntry>> &entries);
    QList<ImportCard *> chosenCards() const;
    void updateButton();
    void saveNext();

    Host &m_host;
    QPlainTextEdit *m_text;
    QLayout *m_sources;
    ToneLabel *m_fault;
    QBoxLayout *m_cardList;
    QList<ImportCard *> m_cards;
    QCheckBox *m_moveSecrets;
    QPushButton *m_save;
    QPointer<QObject> m_reading;
};

} // namespace patchbay
