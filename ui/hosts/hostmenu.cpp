#include "ui/hosts/hostmenu.h"

#include "core/base/text.h"
#include "ui/hosts/hostdialog.h"
#include "ui/hosts/relaydialog.h"
#include "ui/widgets/choicedialog.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace patchbay {

HostMenu::HostMenu(HostStore &store, HostManager &hostManager, QWidget *window)
    : QMenu(window)
    , add(namedAction(m_owner, "addHost", tr("Add a remote host…")))
    , edit(namedAction(m_owner, "editHost", tr("Edit this host…")))
    , relay(namedAction(m_owner, "relay", tr("Relay a sign-in…")))
    , m_store(store)
    , m_window(window)
{
    connect(this, &QMenu::aboutToShow, this, &HostMenu::fill);
    // Not with this menu as the context: it would cut those connections whenever it is cleared.
    connect(add, &QAction::triggered, window, [this] { openForm(std::nullopt); });
    connect(edit, &QAction::triggered, window, [this] { openForm(m_store.currentAsSaved()); });
    connect(relay, &QAction::triggered, window, [this, &hostManager] {
        const HostAddress likely = m_store.current().isRemote() ? m_store.current() : m_store.saved().value(0);
        (new RelayDialog(hostManager, likely.destination, m_window))->open();
    });
}

void HostMenu::fill()
{
    clear();
    delete findChild<QActionGroup *>();
    auto *group = new QActionGroup(this);
    for (const HostStore::Choice &choice : m_store.choices()) {
        QAction *action =
            addAction(menuText(choice.title), this, [this, address = choice.address] { m_store.show(address); });
        group->addAction(action);
        action->setCheckable(true);
        action->setChecked(choice.isCurrent);
    }
    addSeparator();
    addActions({add, relay});

    const HostAddress current = m_store.current();
    if (current == HostAddress())
        return;
    addSeparator();
    addAction(current.isRemote() ? tr("Disconnect") : tr("Close this profile"), &m_store, &HostStore::closeCurrent);
    if (current.isRemote())
        addAction(edit);
    if (m_store.saved().contains(m_store.currentAsSaved()))
        addAction(tr("Remove this host…"), this, &HostMenu::confirmRemoval);
}

void HostMenu::openForm(const std::optional<HostAddress> &address)
{
    auto *dialog = new HostDialog(address, m_window);
    connect(dialog, &HostDialog::saved, this,
            [this, address](const HostAddress &saved) { m_store.save(saved, address); });
    dialog->open();
}

void HostMenu::confirmRemoval()
{
    const HostAddress address = m_store.currentAsSaved();
    ask(m_window, tr("Remove %1 from the list?").arg(address.destination), tr("Nothing changes on that machine."),
        {{"confirmRemoval", tr("Remove"), [this, address] { m_store.forget(address); }}});
}

} // namespace patchbay
