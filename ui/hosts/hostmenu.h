#pragma once

#include "models/hosts/hoststore.h"

#include <QMenu>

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
    QAction *const edit; ///< The current host.
    QAction *const relay;

private:
    void fill();
    void openForm(const std::optional<HostAddress> &address);
    void confirmRemoval();

    HostStore &m_store;
    QWidget *m_window;
};

} // namespace patchbay
