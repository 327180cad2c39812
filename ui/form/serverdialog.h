#pragma once

#include "core/api/host.h"
#include "ui/widgets/dialogs.h"

class QCheckBox;
class QScrollArea;

namespace patchbay {

class Banner;
class ProbeView;
class ServerForm;

/// Adds a server or edits one. It can test the entry before it is saved, and stays open, with all that was typed, if
/// saving is refused. It deletes itself when it closes.
class ServerDialog : public Dialog
{
    Q_OBJECT

public:
    /// Without a server, it adds one.
    ServerDialog(Host &host, const std::optional<QString> &server, QWidget *parent);

signals:
    /// The user does not know the command. The dialog has closed.
    void catalogWanted();
    void saved(const QString &name, const patchbay::EditReceipt &receipt);

private:
    void load(const QString &server);
    void setRevealed(bool revealed);
    void test();
    void save();
    DraftEdit edit() const;

    Host &m_host;
    std::optional<EntryDraft> m_base;
    std::optional<EntryDraft> m_revealed; ///< As stored, once the user has asked to see it.
    bool m_followsProbe = false;
    ServerForm *m_form;
    QCheckBox *m_moveSecrets;
    ProbeView *m_probe;
    QScrollArea *m_scroller;
    Banner *m_error;
    QPushButton *m_reveal;
    QPushButton *m_save;
};

} // namespace patchbay
