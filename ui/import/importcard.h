#pragma once

#include "core/api/importing.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace patchbay {

class ToneLabel;

/// One server that is about to be imported: its name, what is left to fill in, and what saving it would do.
class ImportCard : public QWidget
{
    Q_OBJECT

public:
    /// Among several, the lines for `config.yaml` start folded away.
    ImportCard(Host &host, ImportCandidate candidate, bool movesSecrets, bool isAlone);

    bool isChosen() const;
    /// Whether its preview is of what is typed now, and has no error.
    bool isReady() const { return m_isReady; }
    ImportItem item() const;
    void setMovesSecrets(bool moves);

signals:
    void changed();

private:
    void preview();
    void showPreview(const Result<EntryPreview> &preview);
    void showLines();

    Host &m_host;
    ImportCandidate m_candidate;
    QList<QLineEdit *> m_blanks; ///< One for each of its placeholders.
    QCheckBox *m_chosen;
    QLineEdit *m_name;
    QPushButton *m_details;
    QLabel *m_target;
    QLabel *m_yaml;
    QLabel *m_notes;
    ToneLabel *m_added;
    ToneLabel *m_blockingError;
    QPointer<Request> m_request;
    bool m_showsLines;
    bool m_isReady = false;
    bool m_hasPreviewed = false;
};

} // namespace patchbay
