#pragma once

#include "core/api/hostaddress.h"
#include "core/api/hostmanager.h"
#include "models/hosts/hoststore.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>

class QLineEdit;

namespace patchbay {

/// Switches between this computer, its profiles and remote hosts, and holds the commands about them.
class HostMenu : public QMenu
{
    Q_OBJECT

    /// Of the actions below. The menu would delete its own whenever it is cleared.
    QObject *const m_owner = new QObject(this);

public:
    HostMenu(HostStore &store, HostManager &hostManager, QWidget *window);

    QAction *const add;
    QAction *const edit;    ///< The current host.
    QAction *const copyCli; ///< To the current host. It is hidden where that cannot be done.
    QAction *const relay;
    QAction *const manageProfiles;

private:
    void fill();
    void openForm(const std::optional<HostAddress> &address);
    void confirmRemoval();

    HostStore &m_store;
    QWidget *m_window;
};

class ToneLabel;

/// Adds a remote host, or edits one.
class HostDialog : public Dialog
{
    Q_OBJECT

public:
    HostDialog(const std::optional<HostAddress> &address, QWidget *parent);

signals:
    void saved(const patchbay::HostAddress &address);

private:
    void save();

    QLineEdit *m_destination;
    QLineEdit *m_home;
    QLineEdit *m_profile;
    QLineEdit *m_program;
    ToneLabel *m_fault;
};

/// Puts one question of `ssh` to the user, and closes by itself if that is withdrawn.
class SshQuestionDialog : public Dialog
{
    Q_OBJECT

public:
    SshQuestionDialog(HostManager &hostManager, const SshQuestion &question, QWidget *parent);
};

} // namespace patchbay
