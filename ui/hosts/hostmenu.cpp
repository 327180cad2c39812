#include "ui/hosts/hostmenu.h"

#include "ui/hosts/clicopydialog.h"
#include "ui/hosts/relaydialog.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QActionGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

HostMenu::HostMenu(HostStore &store, HostManager &hostManager, QWidget *window)
    : QMenu(window)
    , add(namedAction(m_owner, "addHost", tr("Add a remote host…")))
    , edit(namedAction(m_owner, "editHost", tr("Edit this host…")))
    , copyCli(namedAction(m_owner, "copyCli", tr("Copy patchbay-cli to this host…")))
    , relay(namedAction(m_owner, "relay", tr("Forward OAuth callback…")))
    , manageProfiles(namedAction(m_owner, "manageProfiles", tr("Manage profiles")))
    , m_store(store)
    , m_window(window)
{
    connect(this, &QMenu::aboutToShow, this, &HostMenu::fill);
    // Not with this menu as the context: it would cut those connections whenever it is cleared.
    connect(add, &QAction::triggered, window, [this] { openForm(std::nullopt); });
    connect(edit, &QAction::triggered, window, [this] { openForm(m_store.currentAsSaved()); });
    copyCli->setVisible(hostManager.canCopyCli());
    connect(copyCli, &QAction::triggered, window, [this, &hostManager] {
        const HostAddress former = m_store.currentAsSaved();
        auto *dialog = new CliCopyDialog(hostManager, former.destination, m_window);
        connect(dialog, &QDialog::accepted, m_window, [this, former] {
            m_store.closeCurrent(); // It may be running an earlier copy.
            m_store.save({former.destination, former.home, former.profile, copiedCliProgram}, former);
        });
        dialog->open();
    });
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
    addActions({manageProfiles, add, relay});

    const HostAddress current = m_store.current();
    if (m_store.isAtOwnHome())
        return;
    addSeparator();
    addAction(current.isRemote() ? tr("Disconnect") : tr("Close this profile"), &m_store, &HostStore::closeCurrent);
    if (current.isRemote())
        addActions({edit, copyCli});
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
    ask(m_window, tr("Remove %1 from the list?").arg(address.destination), tr("Nothing is changed on that host."),
        {{"confirmRemoval", tr("Remove"), [this, address] { m_store.forget(address); }, Choice::Risky}});
}

HostDialog::HostDialog(const std::optional<HostAddress> &address, QWidget *parent)
    : Dialog("hostDialog", address ? tr("Edit host") : tr("Add a remote host"), parent)
    , m_destination(textField("hostDestination", tr("user@host, or a name in ~/.ssh/config")))
    , m_home(textField("hostHome", tr("~/.hermes")))
    , m_profile(textField("hostProfile", tr("The active profile")))
    , m_program(textField("hostProgram", tr("patchbay-cli, on the host’s PATH")))
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    const HostAddress given = address.value_or(HostAddress());
    m_destination->setText(given.destination);
    m_home->setText(given.home);
    m_profile->setText(given.profile);
    m_program->setText(given.program);
    m_fault->setObjectName("hostFault");

    QPushButton *connectButton = pushButton("hostSave", tr("Connect"));
    layOut(
        tr("Patchbay connects with your own ssh, and opens no port on either side. The host needs patchbay-cli installed."),
        {form({{tr("SSH &destination"), m_destination},
               {tr("Config &folder"), m_home},
               {tr("&Profile"), m_profile},
               {tr("&CLI path"), m_program}}),
         m_fault},
        connectButton);
    connect(connectButton, &QPushButton::clicked, this, &HostDialog::save);
    confirmDiscardIf([this] { return hasTypedText(); });
    m_destination->setFocus();
}

void HostDialog::save()
{
    // People paste the whole command.
    const QString typed = m_destination->text().trimmed();
    const HostAddress address{typed.startsWith("ssh ") ? typed.sliced(4).trimmed() : typed, m_home->text().trimmed(),
                              m_profile->text().trimmed(), m_program->text().trimmed()};
    if (const Status plain = checkAddress(address); !plain) {
        FlatStyle::setInvalid(m_destination, !checkDestination(address.destination));
        m_fault->setMessage(plain.error().message.toString());
        return;
    }
    accept();
    emit saved(address);
}

SshQuestionDialog::SshQuestionDialog(HostManager &hostManager, const SshQuestion &question, QWidget *parent)
    : Dialog("sshQuestion", tr("Connecting to %1").arg(question.destination), parent)
{
    const bool wantsSecret = question.kind == SshQuestion::Kind::Secret;
    QLineEdit *secret = textField("sshAnswer", {});
    secret->setEchoMode(QLineEdit::Password);
    secret->setAccessibleName(question.text);
    QPushButton *proceed = pushButton("sshContinue", wantsSecret ? tr("Continue") : tr("Yes, continue"));
    QPushButton *cancel = layOut(
        wantsSecret ? tr("ssh is asking for this. Patchbay passes it on and does not store it.") : tr("ssh says:"),
        {paragraph(plainLabel(question.text, fonts::fixed())), secret}, proceed);
    secret->setVisible(wantsSecret);
    proceed->setVisible(question.kind != SshQuestion::Kind::Notice);
    // The dialog opens by itself, so a key that was meant for something else must not trust a host.
    proceed->setDefault(wantsSecret);
    (wantsSecret ? static_cast<QWidget *>(secret) : cancel)->setFocus();

    connect(proceed, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, &hostManager, [&hostManager, id = question.id, secret, wantsSecret](int result) {
        hostManager.answer(id, result == Accepted ? std::optional(wantsSecret ? secret->text() : "yes") : std::nullopt);
    });
    connect(&hostManager, &HostManager::withdrawn, this, [this, id = question.id](quint64 withdrawn) {
        if (withdrawn == id)
            reject();
    });
}

} // namespace patchbay
