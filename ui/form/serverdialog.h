#pragma once

#include "core/api/host.h"
#include "models/secrets/draftvariables.h"
#include "ui/widgets/dialogs.h"

class QCheckBox;
class QScrollArea;

namespace patchbay {

class Banner;
class DraftSaver;
class ProbeView;
class ServerForm;

/// Adds, edits or duplicates a server. It can test the server before it is saved, and stays open, with all that was
/// typed, if saving is refused. It deletes itself when it closes.
class ServerDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Purpose { Add, Edit, Duplicate };

    /// `server` is the one to edit or duplicate.
    ServerDialog(Host &host, Purpose purpose, const QString &server, QWidget *parent);

signals:
    /// The user does not know the command. The dialog has closed.
    void catalogWanted();
    void saved(const QString &name, const patchbay::EditReceipt &receipt);

private:
    void load(const QString &server);
    void showFailure(const ServerStatus &status);
    void setRevealed(bool revealed);
    void reveal(const EntryDraft &stored);
    void refuseReveal(const Error &error);
    void test();
    void save();
    void finishSaving(const Result<EditReceipt> &receipt);
    /// What the form holds, with the masks and references that stand for stored secrets.
    EntryDraft concealedDraft() const;
    DraftEdit edit() const;

    Host &m_host;
    Purpose m_purpose;
    std::optional<EntryDraft> m_base;
    EntryDraft m_untouched;               ///< What the form held before the user did anything.
    std::optional<EntryDraft> m_revealed; ///< As stored, once the user has asked to see it.
    RevealedKeys m_keys;
    DraftSaver *m_saver;
    bool m_followsProbe = false;
    ServerForm *m_form;
    QCheckBox *m_moveSecrets;
    QCheckBox *m_sandboxed;
    ProbeView *m_probe;
    QScrollArea *m_scroller;
    Banner *m_error;
    QPushButton *m_reveal;
    QPushButton *m_save;
};

} // namespace patchbay
