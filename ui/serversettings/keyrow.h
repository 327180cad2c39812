#pragma once

#include "core/config/entry/entrykeys.h"
#include "models/servers/serversettingsstore.h"

#include <QWidget>

namespace patchbay {

class ElidedLabel;
class KeyEditor;
class LinkButton;
class ToneLabel;

/// Shows them in the tone of the worst.
void showProblems(ToneLabel &label, const QList<Problem> &problems);

/// One setting: its name, its help, its value, and what is wrong with that. A changed one has a bar in the margin.
class KeyRow : public QWidget
{
    Q_OBJECT

public:
    KeyRow(const EntryKey &key, ServerSettingsStore &store);

    const EntryKey &key() const { return m_key; }
    /// Its title, its help, and its spellings in YAML.
    const QString &searchText() const { return m_searchText; }
    /// Whether it is changed, or has something to say.
    bool standsOut() const { return m_standsOut; }

    void present(const KeyState &state);
    void commit();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLayout *editorLayout();
    QLayout *summaryLayout();
    void presentSummary(const KeyState &state);
    QString noteFor(const KeyState &state) const;

    const EntryKey &m_key;
    ServerSettingsStore &m_store;
    QString m_searchText;
    ToneLabel *m_problem;
    ToneLabel *m_note;
    KeyEditor *m_editor = nullptr; ///< These two, or else the summary.
    LinkButton *m_reset = nullptr;
    ElidedLabel *m_summary = nullptr;
    bool m_isMarked = false;
    bool m_standsOut = false;
};

} // namespace patchbay
