#include "ui/serversettings/sandboxsection.h"

#include "models/common/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/pathpicker.h"
#include "ui/widgets/segmentedcontrol.h"

namespace patchbay {

namespace {

QLayout *sandboxSetting(const QString &title, const QString &help, QWidget *control)
{
    QLayout *line = settingRow(title, help, control);
    line->setContentsMargins({});
    if (!qobject_cast<QPushButton *>(control))
        control->setAccessibleName(title);
    return line;
}

/// A folder or a host, with what can be done about it.
QWidget *grantRow(const QString &grant, const QString &warning, std::initializer_list<QWidget *> controls)
{
    auto *text = new ElidedLabel(fonts::fixed(), QPalette::WindowText, Qt::ElideMiddle);
    text->setText(grant);
    auto *note = new ToneLabel(Tone::Attention, fonts::secondary());
    QBoxLayout *line = row({Wide{widgetWith(column({text, note}, 0))}}, space::control, {space::medium, 0, 0, 0});
    for (QWidget *control : controls)
        line->addWidget(control);
    QWidget *widget = widgetWith(line);
    note->setMessage(warning);
    return widget;
}

} // namespace

SandboxSection::SandboxSection(SandboxStore &store)
    : m_store(store)
    , m_switch(new SwitchButton("sandboxSwitch", {}))
    , m_anyHost(new SwitchButton("sandboxAnyHost", {}))
    , m_reinstall(new LinkButton("sandboxReinstall", tr("Reinstall packages")))
    , m_addFolder(pushButton("sandboxAddFolder", tr("Add folder…")))
    , m_newHost(textField("sandboxNewHost", tr("Host, or host:port")))
    , m_obstacle(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_folderRefusal(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_hostRefusal(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_refusal(m_obstacle)
    , m_folders(column({}))
    , m_hosts(column({}))
{
    setObjectName("sandboxSection");
    m_obstacle->setObjectName("sandboxObstacle");
    m_folderRefusal->setObjectName("sandboxFolderProblem");
    m_hostRefusal->setObjectName("sandboxHostProblem");
    m_reinstall->setToolTip(tr("A sandboxed server keeps the version that it first installed, until you reinstall."));
    m_grants = makeGrants();
    QLayout *toggle = sandboxSetting(
        tr("Run in a sandbox"),
        tr("The server cannot see your files or reach the network, except for the folders and hosts that you allow."),
        m_switch);
    setLayout(column({settingsHeading(tr("Sandbox"), m_reinstall),
                      column({toggle, m_obstacle, m_grants}, space::section,
                             {space::page, space::control, space::page, space::control})},
                     0));

    connect(m_switch, &QAbstractButton::clicked, this, [this](bool on) {
        m_refusal = m_obstacle;
        m_store.change({.turnsOff = !on});
    });
    connect(m_anyHost, &QAbstractButton::clicked, this, &SandboxSection::switchAnyHost);
    connect(m_reinstall, &QPushButton::clicked, this,
            [this] { m_store.servers().send(ReinstallPackages{m_listed.value_or(Listed()).server}); });
}

QWidget *SandboxSection::makeGrants()
{
    connect(m_addFolder, &QPushButton::clicked, this, [this] {
        pickFolder(m_store.servers().host(), this, {}, [this, listed = m_listed](const QString &folder) {
            m_refusal = m_folderRefusal;
            if (listed && m_store.status() && m_store.status()->name == listed->server)
                m_store.change({.read = {folder}});
        });
    });
    QPushButton *allow = pushButton("sandboxAddHost", tr("Allow"));
    connect(allow, &QPushButton::clicked, this, &SandboxSection::addHost);
    connect(m_newHost, &QLineEdit::returnPressed, this, &SandboxSection::addHost);
    m_newHost->setFixedWidth(13 * fontMetrics().height());
    QLayout *hosts =
        sandboxSetting(tr("Hosts"), tr("Such as api.example.com, *.example.com or 127.0.0.1:5432."), m_newHost);
    m_hostList = widgetWith(column({row({Wide{widgetWith(hosts)}, allow}), m_hostRefusal, m_hosts}, space::tiny));

    return widgetWith(column(
        {column({sandboxSetting(tr("Folders"),
                                tr("It sees everything in the folders that you allow, except your config folder."),
                                m_addFolder),
                 m_folderRefusal, m_folders},
                space::tiny),
         m_hostList,
         sandboxSetting(
             tr("Any host"),
             tr("It can connect anywhere, including this computer and your local network, and send what it has read."),
             m_anyHost)},
        space::section));
}

void SandboxSection::switchAnyHost(bool on)
{
    m_refusal = m_obstacle;
    if (!on) {
        m_store.change({.anyHost = false});
        return;
    }
    m_anyHost->setChecked(false);
    const QString server = m_listed.value_or(Listed()).server;
    ask(this, tr("Allow %1 to connect to any host?").arg(server),
        tr("It can connect anywhere, including this computer and your local network, and send what it has read."),
        {{"allowAnyHost", tr("Allow"),
          [this, server] { m_store.servers().send(ChangeSandbox{server, {.anyHost = true}}); }, Choice::Risky}});
}

void SandboxSection::addHost()
{
    const QString host = m_newHost->text().trimmed();
    m_refusal = m_hostRefusal;
    if (host.isEmpty()) {
        m_newHost->setFocus();
        return;
    }
    m_store.change({.allow = {host}}, [this, host] {
        if (m_newHost->text().trimmed() == host)
            m_newHost->clear();
    });
}

void SandboxSection::present(const SettingsFilter &filter)
{
    const ServerStatus *status = m_store.status();
    const bool isOn = status && status->sandbox;
    const bool hasStoodOut = m_listed && status && m_listed->server == status->name && isVisible();
    setVisible(status && status->transport == TransportKind::Stdio
               && (isOn || hasStoodOut || (m_store.isOffered() && !filter.onlyChanged))
               && filter.matches(tr("Sandbox") + u' ' + tr("Folders") + u' ' + tr("Hosts") + " sandbox"));
    if (!status)
        return;

    const SandboxReport &report = m_store.report();
    const SandboxPolicy policy = status->sandbox.value_or(SandboxPolicy());
    for (ToneLabel *label : {m_obstacle, m_folderRefusal, m_hostRefusal}) {
        const Message standing = label == m_obstacle ? report.obstacle : Message();
        label->setMessage(
            (label == m_refusal && !m_store.refusal().isEmpty() ? m_store.refusal() : standing).toString());
    }
    m_obstacle->setTone(isOn || !m_store.refusal().isEmpty() ? Tone::Error : Tone::Neutral);
    m_reinstall->setVisible(isOn && report.installsPackages);
    if (m_store.isChanging()) // The controls stay as the user has left them.
        return;
    m_switch->setChecked(isOn);
    m_switch->setEnabled(isOn || report.obstacle.isEmpty());
    m_anyHost->setChecked(policy.anyHost);
    m_grants->setVisible(isOn);
    m_hostList->setVisible(!policy.anyHost);
    const Listed listed{status->name, policy, report.ungrantedFolders, status->refusedHosts};
    if (m_listed != listed)
        fillLists(listed);
}

void SandboxSection::fillLists(const Listed &listed)
{
    if (m_listed && m_listed->server != listed.server)
        m_newHost->clear();
    m_listed = listed;
    const QWidget *focused = focusWidget();
    const bool losesFocus = focused && focused->hasFocus()
                            && std::ranges::any_of(m_rows, [&](QWidget *line) { return line->isAncestorOf(focused); });
    const QString focusedName = losesFocus ? focused->objectName() : QString();
    const bool wasAtHost = losesFocus && m_hostList->isAncestorOf(focused);
    qDeleteAll(std::exchange(m_rows, {}));
    const auto add = [this](QBoxLayout *list, QWidget *line) {
        list->addWidget(m_rows.emplaceBack(line));
        line->show(); // A layout would wait for the next turn of the event loop.
    };

    QStringList folders = listed.policy.read + listed.policy.write;
    folders.sort(); // So that a row stays in its place when its access changes.
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders))
        add(m_folders, folderRow(folder, listed.policy.write.contains(folder)));
    for (const QString &folder : listed.ungrantedFolders) {
        if (!folders.contains(folder))
            add(m_folders, ungrantedRow(folder));
    }
    for (const QString &host : listed.policy.hosts)
        add(m_hosts, grantRow(host, {}, {changeButton("sandboxRemove/", tr("Remove"), host, {.drop = {host}})}));
    for (const QString &host : listed.refusedHosts)
        add(m_hosts, refusedRow(host));
    emit rowsAdded();
    if (losesFocus) {
        auto *same = focusedName.isEmpty() ? nullptr : findChild<QWidget *>(focusedName);
        (same ? same : wasAtHost ? m_newHost : static_cast<QWidget *>(m_addFolder))->setFocus();
    }
}

QWidget *SandboxSection::folderRow(const QString &folder, bool isWritable)
{
    auto *access = new SegmentedControl("sandboxAccess/" + folder, tr("Access to %1").arg(folder),
                                        {tr("Read-only"), tr("Read and write")});
    access->setCurrent(isWritable ? 1 : 0);
    connect(access, &SegmentedControl::chosen, this, [this, folder](int index) {
        m_refusal = m_folderRefusal;
        m_store.change(index == 0 ? SandboxChange{.read = {folder}} : SandboxChange{.write = {folder}});
        if (m_listed) // If it is refused, the control has to go back.
            m_listed->policy = {};
    });
    return grantRow(Format::shortPath(folder, m_store.servers().host()), {},
                    {access, changeButton("sandboxRemove/", tr("Remove"), folder, {.drop = {folder}})});
}

QWidget *SandboxSection::ungrantedRow(const QString &folder)
{
    return grantRow(Format::shortPath(folder, m_store.servers().host()),
                    tr("Not allowed. Its command names this folder, or a file in it."),
                    {changeButton("sandboxAllowRead/", tr("Allow reading"), folder, {.read = {folder}}),
                     changeButton("sandboxAllowWrite/", tr("Allow writing too"), folder, {.write = {folder}})});
}

QWidget *SandboxSection::refusedRow(const QString &host)
{
    QPushButton *dismiss = pushButton("sandboxDismiss/" + host, tr("Keep blocked"));
    dismiss->setAccessibleName(dismiss->text() + ": " + host);
    connect(dismiss, &QPushButton::clicked, this,
            [this, host] { m_store.servers().send(DismissRefusedHost{m_listed.value_or(Listed()).server, host}); });
    return grantRow(host, tr("Not allowed. It tried to connect to this host."),
                    {dismiss, changeButton("sandboxAllow/", tr("Allow"), host, {.allow = {host}})});
}

QPushButton *SandboxSection::changeButton(const QString &name, const QString &title, const QString &subject,
                                          const SandboxChange &change)
{
    QPushButton *button =
        change.drop.isEmpty() ? pushButton(name + subject, title) : new LinkButton(name + subject, title);
    button->setAccessibleName(title + ": " + subject);
    connect(button, &QPushButton::clicked, this, [this, button, change] {
        m_refusal = m_hostList->isAncestorOf(button) ? m_hostRefusal : m_folderRefusal;
        m_store.change(change);
    });
    return button;
}

} // namespace patchbay
