#pragma once

#include "core/api/host.h"
#include "core/import/importedentry.h"
#include "core/import/placeholders.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace patchbay {

class ToneLabel;

/// One server that is about to be imported: its name, what is left to fill in, and what saving it would do.
class ImportCard : public QWidget
{
    Q_OBJECT

public:
    ImportCard(Host &host, ImportedEntry entry, bool movesSecrets);

    bool isChosen() const;
    /// Whether its preview is of what is typed now, and has no error.
    bool isReady() const { return m_isReady; }
    DraftEdit edit() const;
    void setMovesSecrets(bool moves);
    void showRefusal(const Error &error);

signals:
    void changed();

private:
    void preview();
    void showPreview(const Result<EntryPreview> &preview);

    Host &m_host;
    ImportedEntry m_entry;
    QList<std::pair<Placeholder, QLineEdit *>> m_blanks;
    QCheckBox *m_chosen;
    QLineEdit *m_name;
    QLabel *m_target;
    QLabel *m_yaml;
    QLabel *m_notes;
    ToneLabel *m_blockingError;
    QPointer<Request> m_request;
    bool m_isReady = false;
};

} // namespace patchbay
