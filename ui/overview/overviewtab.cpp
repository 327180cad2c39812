#include "ui/overview/overviewtab.h"

#include "core/config/filter/toolnames.h"
#include "models/common/format.h"
#include "models/servers/servertablemodel.h"
#include "ui/diagnostics/oneclickfix.h"
#include "ui/overview/probeview.h"
#include "ui/signin/signinactions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QAction>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace patchbay {

OverviewTab::OverviewTab(ServerStore &store, SignInActions &signInActions)
    : m_store(store)
    , m_problems(new Banner("entryProblems"))
    , m_facts(new FactList)
    , m_signIn(new SignInFacts(signInActions))
    , m_probeHint(paragraph(mutedLabel(tr("Opens a new connection, times each step and shows where it fails."))))
    , m_probe(new ProbeView(store.host()))
{
    setObjectName("overview");
    setAccessibleName(tr("Overview"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QLabel *ownConnection = paragraph(
        mutedLabel(tr("This is Patchbay’s connection. An agent that reads the config directly makes its own.")));
    QLabel *heading = plainLabel(tr("Server"), fonts::strong());
    heading->setMinimumHeight(space::page);
    QWidget *facts = widgetWith(column({heading, m_facts, ownConnection, Stretch()}));
    auto *test = new LinkButton("overviewTest", tr("Run test"));
    connect(test, &QPushButton::clicked, this, &OverviewTab::probe);
    QWidget *probing = widgetWith(
        column({m_signIn, row({plainLabel(tr("Connection test"), fonts::strong()), test, Stretch()}, space::medium),
                m_probeHint, m_probe, Stretch()}));
    setWidget(widgetWith(column({m_problems, row({Wide{facts}, Wide{probing}}, space::page)}, space::section,
                                {space::page, space::medium, space::page, space::medium})));
    for (QWidget *half : {facts, probing})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    using enum Problem::Fix;
    for (const auto &[fix, name] : {std::pair(Rewrite, "fixForHermes"),
                                    {SwitchOff, "fixSwitchOff"},
                                    {AllowSecretsCommand, "fixSecretsCommand"}}) {
        QPushButton *button = m_fixes[fix] = pushButton(name, oneClickFixText(fix));
        m_problems->addButton(button);
        connect(button, &QPushButton::clicked, this,
                [this, chosen = fix] { applyOneClickFix(chosen, m_server, m_store, this); });
    }

    connect(&store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name == m_server)
            refresh();
    });
}

void OverviewTab::showServer(const QString &name)
{
    m_server = name;
    m_probe->clear();
    m_probeHint->show();
    refresh();
}

void OverviewTab::probe()
{
    m_probeHint->hide();
    m_probe->run(ProbeServer{m_server});
    ensureWidgetVisible(m_probe);
}

void OverviewTab::refresh()
{
    const ServerView *view = m_store.find(m_server);
    if (!view)
        return;
    const ServerStatus &status = view->status;
    const ServerIdentity &identity = status.identity;
    QStringList remarks = ServerTableModel::warnings(*view);
    const Tone tone = remarks.isEmpty() ? Tone::Neutral : Tone::Attention;
    for (const Problem &problem : status.problems) {
        if (problem.severity != Problem::Severity::Warning
            && (!status.error || problem.message() != status.error->message || problem.fix != Problem::Fix::None))
            remarks.append(problem.message().toString());
    }
    m_problems->setMessage(tone, remarks.join(u'\n'));
    for (const auto &[fix, button] : std::as_const(m_fixes).asKeyValueRange())
        button->setVisible(std::ranges::count(status.problems, fix, &Problem::fix) > 0);

    m_signIn->present(status.signIn);

    const auto count = [](const std::optional<qsizetype> &number) {
        return number ? Format::number(*number) : QString();
    };
    const bool local = status.transport == TransportKind::Stdio;
    const QString toolset = view->totals.registered > 0 ? toolsetName(status.name)
                            : status.tools.isKnown()    ? tr("None: no tool is enabled")
                                                        : QString();
    m_facts->show("serverName", tr("Name"), identity.name);
    m_facts->show("serverVersion", tr("Version"), identity.version);
    m_facts->show("revision", tr("Protocol version"), identity.revision);
    m_facts->show("transport", tr("Transport"), Format::transport(status.transport));
    QStringList instances;
    for (const InstanceStatus &instance : status.instances)
        instances.append(Format::instance(instance));
    m_facts->show("instances", tr("Project instances"), instances.join(u'\n'));
    m_facts->show("capabilities", tr("Capabilities"), identity.capabilities.join(", "));
    m_facts->show("resources", tr("Resources"), count(status.resources));
    m_facts->show("prompts", tr("Prompts"), count(status.prompts));
    m_facts->show("toolset", tr("Toolset"), toolset, view->totals.registered > 0 ? fonts::fixed() : fonts::body());
    const PlatformAccess &access = status.platforms;
    m_facts->show("platforms", tr("Hermes platforms"),
                  !status.enabled           ? QString()
                  : access.deniedEverywhere ? tr("None: it is in agent.disabled_toolsets")
                  : access.denied.isEmpty()
                      ? QString()
                      : tr("All except %1 (see platform_toolsets)").arg(access.denied.join(", ")));
    m_facts->show("target", tr("Command or URL"), status.target, fonts::fixed());
    m_facts->show("sandbox", tr("Sandbox"),
                  status.sandbox ? describeGrants(*status.sandbox).toString()
                  : local && m_store.host().config().hasSandbox()
                      ? tr("Off. It can use all your files and the network.")
                      : QString());
    m_facts->show("workingDirectory", tr("Working directory"), local ? status.workingDirectory : QString(),
                  fonts::fixed());
    m_facts->show("line", tr("Defined in"), tr("config.yaml, line %1").arg(status.line));
}

FactList::FactList()
{
    setHorizontalSpacing(space::section);
    setVerticalSpacing(space::tiny);
    setColumnStretch(1, 1);
}

void FactList::show(const QString &name, const QString &title, const QString &value, const QFont &font)
{
    Fact &fact = m_facts[name];
    if (!fact.value) {
        fact = {mutedLabel(title), paragraph(plainLabel())};
        fact.caption->setFont(fonts::body());
        fact.value->setObjectName(name);
        addWidget(fact.caption, int(m_facts.size()) - 1, 0, Qt::AlignTop);
        addWidget(fact.value, int(m_facts.size()) - 1, 1);
    }
    fact.value->setFont(font);
    fact.value->setText(value);
    for (QLabel *label : {fact.caption, fact.value})
        label->setVisible(!value.isEmpty());
}

SignInFacts::SignInFacts(SignInActions &actions)
    : m_facts(new FactList)
    , m_signedOut(paragraph(mutedLabel(tr("Not signed in."))))
    , m_problem(new ToneLabel(Tone::Attention, fonts::body()))
    , m_signOut(actionButton(actions.signOut))
{
    setObjectName("signInFacts");
    QPushButton *signIn = actionButton(actions.signIn);
    connect(actions.signIn, &QAction::changed, signIn,
            [signIn, action = actions.signIn] { signIn->setText(action->text()); });
    setLayout(column({plainLabel(tr("Sign-in"), fonts::strong()), m_facts, m_signedOut, m_problem,
                      row({signIn, m_signOut, Stretch()})},
                     space::control, {0, space::tiny, 0, space::control}));
}

void SignInFacts::present(const SignInStatus &status)
{
    const QString expiry =
        status.expiry ? QLocale().toString(status.expiry->toLocalTime(), QLocale::ShortFormat) : tr("Unknown");
    const QString renewal = status.renews   ? tr("Automatic")
                            : status.expiry ? tr("None: sign in again when it expires")
                                            : tr("None");
    m_facts->show("signInFlow", tr("Method"), status.unattended ? tr("Client credentials") : QString());
    m_facts->show("issuer", tr("Issuer"), status.issuer, fonts::fixed());
    m_facts->show("scopes", tr("Scopes"), status.scopes.join(u' '), fonts::fixed());
    m_facts->show("missingScopes", tr("Missing scopes"), status.missingScopes.join(u' '), fonts::fixed());
    m_facts->show("expiry", tr("Token expires"), status.signedIn ? expiry : QString());
    m_facts->show("renewal", tr("Renewal"), status.signedIn ? renewal : QString());
    m_problem->setMessage(status.problem.toString());
    m_signedOut->setVisible(!status.signedIn);
    m_signOut->setVisible(status.signedIn);
    setVisible(status.possible);
}

} // namespace patchbay
