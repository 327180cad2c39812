#include "ui/settings/profilesection.h"

#include "core/config/profilename.h"
#include "models/common/format.h"
#include "models/hosts/hoststore.h"
#include "ui/settings/settingsform.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"

#include <QPointer>

namespace patchbay {

ProfileSection::ProfileSection(Host &host, HostStore &hosts)
    : m_host(host)
    , m_hosts(hosts)
    , m_holder(column({}))
{
    setObjectName("profiles");
    QPushButton *add = pushButton("newProfile", tr("New profile…"));
    setLayout(settingsSection(
        tr("Profiles"),
        {row({Wide{paragraph(mutedLabel(
                  tr("Each profile has its own servers, secrets and sign-ins. Hermes uses the same profiles.")))},
              add},
             space::section, {space::page, 0, space::page, space::tiny}),
         m_holder}));
    connect(add, &QPushButton::clicked, this, &ProfileSection::create);
    connect(&host, &Host::configChanged, this, &ProfileSection::refresh);
    refresh();
}

void ProfileSection::refresh()
{
    if (m_listed == m_host.config().profiles)
        return;
    m_listed = m_host.config().profiles;
    QBoxLayout *rows = column({}, 0, {space::page, 0, space::page, 0});
    for (const QString &name : std::as_const(m_listed))
        rows->addLayout(rowFor(name));
    delete std::exchange(m_rows, widgetWith(rows));
    m_holder->addWidget(m_rows);
    tabInLayoutOrder(this);
}

QLayout *ProfileSection::rowFor(const QString &name)
{
    auto *title = new ElidedLabel(fonts::strong(), QPalette::WindowText, Qt::ElideMiddle);
    title->setText(name);
    title->setMinimumHeight(metrics::controlHeight() + space::tiny);
    QBoxLayout *line = row({title});
    const bool isCurrent = name == m_host.config().profile;
    if (isCurrent)
        line->addWidget(mutedLabel(tr("Current")));
    line->addStretch();

    const auto addButton = [&](const QString &verb, const QString &text, const QString &spoken, const auto &action) {
        auto *button = new LinkButton(verb + "Profile/" + name, text);
        button->setAccessibleName(spoken.arg(name));
        connect(button, &QPushButton::clicked, this, action);
        line->addWidget(button);
    };
    if (name != "default") {
        addButton("rename", tr("Rename…"), tr("Rename %1"), [this, name] { rename(name); });
        addButton("delete", tr("Delete…"), tr("Delete %1"), [this, name] { confirmDeletion(name); });
    }
    if (!isCurrent)
        addButton("switch", tr("Switch"), tr("Switch to %1"),
                  [this, name] { m_hosts.show(m_hosts.current().withProfile(name)); });
    return line;
}

void ProfileSection::create()
{
    const auto save = [this](const QString &name, Callback<Done> done) {
        m_host.send(CreateProfile{name}, this, std::move(done));
    };
    const ProfileNameDialog::Texts texts{.title = Format::onMachine(tr("New profile"), m_host),
                                         .sentence = tr("The profile starts empty, with no servers or secrets."),
                                         .action = tr("Create")};
    (new ProfileNameDialog(texts, m_listed, save, this))->open();
}

// Renaming or deleting the current profile destroys this section, so those dialogs belong to the window.

void ProfileSection::rename(const QString &name)
{
    const auto save = [&hosts = m_hosts, name](const QString &newName, Callback<Done> done) {
        hosts.moveProfile(name, newName, std::move(done));
    };
    const ProfileNameDialog::Texts texts{
        .title = Format::onMachine(tr("Rename “%1”").arg(name), m_host),
        .sentence = tr(
            "The profile’s servers are stopped while its folder is renamed. Scripts, and any command alias or service that Hermes made for it, keep the old name."),
        .action = tr("Rename"),
        .name = name};
    (new ProfileNameDialog(texts, m_listed, save, window()))->open();
}

void ProfileSection::confirmDeletion(const QString &name)
{
    const auto trash = [&hosts = m_hosts, name, parent = window()] {
        hosts.moveProfile(name, std::nullopt, [name, parent](const Status &deleted) {
            if (!deleted)
                ask(parent, tr("“%1” was not deleted").arg(name), deleted.error().message.toString(), {});
        });
    };
    ask(window(), tr("%1?").arg(Format::onMachine(tr("Delete the profile “%1”").arg(name), m_host)),
        tr("Its servers, secrets and sign-ins go to the trash. So do any memories, sessions and skills that Hermes keeps there. You can restore the folder from the trash on that machine."),
        {{"confirmDeleteProfile", tr("Move to trash"), trash, Choice::Risky}});
}

ProfileNameDialog::ProfileNameDialog(const Texts &texts, const QStringList &existing, const Save &save, QWidget *parent)
    : Dialog("profileDialog", texts.title, parent)
{
    QLineEdit *field = textField("profileName", {});
    field->setText(texts.name);
    field->selectAll();
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    problem->setObjectName("profileProblem");
    QPushButton *submit = pushButton("profileSave", texts.action);
    QPushButton *cancel = layOut(texts.sentence, {form({{tr("&Name"), field}}), problem}, submit);
    field->setFocus();

    const auto finish = [dialog = QPointer(this), field, problem, submit, cancel](const Status &saved) {
        if (!dialog)
            return;
        submit->setEnabled(true);
        cancel->setEnabled(true);
        FlatStyle::setInvalid(field, !saved);
        if (saved)
            dialog->accept();
        else
            problem->setMessage(saved.error().message.toString());
    };
    connect(submit, &QPushButton::clicked, this, [=] {
        const QString name = field->text().trimmed().toLower(); // As Hermes takes it.
        if (const Status valid = checkNewProfileName(name, existing); !valid) {
            finish(valid);
            return;
        }
        field->setFocus();
        submit->setEnabled(false);
        cancel->setEnabled(false);
        save(name, finish);
    });
}

} // namespace patchbay
