#include "ui/welcome/welcomeview.h"

#include "ui/agents/connectdialog.h"
#include "ui/servers/serveractions.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"

#include <QScrollArea>

namespace patchbay {

namespace {

QWidget *welcomeStep(const QString &title, const QString &sentence, const QList<QWidget *> &controls)
{
    QLabel *help = paragraph(mutedLabel(sentence));
    help->setFont(fonts::body());
    QBoxLayout *parts = column({divider(), column({paragraph(plainLabel(title, fonts::strong())), help}, space::tiny,
                                                  {0, space::control, 0, 0})});
    if (!controls.isEmpty()) {
        auto *buttons = new FlowLayout(new QWidget);
        for (QWidget *control : controls)
            buttons->addWidget(control);
        parts->addWidget(buttons->parentWidget());
    }
    return widgetWith(parts);
}

QPushButton *welcomeButton(const QString &name, QAction *action, const QString &text)
{
    QPushButton *button = actionButton(action, text);
    button->setObjectName(name);
    return button;
}

} // namespace

WelcomeView::WelcomeView(ConnectionStore &store, ServerActions &actions)
    : m_store(store)
    , m_actions(actions)
    , m_layout(row({Stretch(), Stretch()}, 0, {space::page, space::page, space::page, space::page}))
{
    setObjectName("welcome");
    setLayout(column({divider(), Wide{scroller(widgetWith(m_layout))}}, 0));
    connect(&store, &ConnectionStore::changed, this, &WelcomeView::rebuild);
    rebuild();
}

void WelcomeView::rebuild()
{
    QPushButton *catalog = welcomeButton("welcomeCatalog", m_actions.browseCatalog, tr("Browse the catalog"));
    FlatStyle::makePrimary(catalog);
    QLabel *found = paragraph(plainLabel(findings()));
    found->setObjectName("welcomeFindings");
    QWidget *add =
        welcomeStep(tr("Add a server"),
                    tr("An MCP server gives your AI agent tools: your files, a browser, GitHub, Notion and more."),
                    {catalog, welcomeButton("welcomeAdd", m_actions.add, tr("Enter a command or URL…"))});

    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = widgetWith(column({column({paragraph(plainLabel(tr("Welcome to Patchbay"), fonts::title())), found}),
                                   add, importStep(), connectStep(), Stretch()},
                                  space::section));
    m_content->setMaximumWidth(40 * fontMetrics().height());
    m_layout->insertWidget(1, m_content, 1000);
    tabInLayoutOrder(this);
}

QString WelcomeView::findings() const
{
    const Host &host = m_store.servers().host();
    const QString destination = host.link().ssh.destination;
    if (!m_store.isLoaded())
        return tr("Looking for agents…");
    if (m_store.error())
        return tr("Could not look for agents. %1").arg(m_store.error()->message.toString());
    QStringList titles = m_store.hasHermes() ? QStringList{"Hermes"} : QStringList();
    for (const AgentConnection &agent : m_store.installed())
        titles.append(agentTitle(agent.agent));
    const QString list = QLocale().createSeparatedList(titles);
    if (titles.isEmpty())
        return destination.isEmpty() ? tr("No supported agent was found on this computer.")
                                     : tr("No supported agent was found on %1.").arg(destination);
    return destination.isEmpty() ? tr("Found on this computer: %1.").arg(list)
                                 : tr("Found on %1: %2.").arg(destination, list);
}

QWidget *WelcomeView::importStep() const
{
    QStringList counts;
    for (const AgentConnection &agent : m_store.installed()) {
        if (agent.ownServers > 0)
            counts.append(tr("%1 has %Ln server(s)", nullptr, int(agent.ownServers)).arg(agentTitle(agent.agent)));
    }
    return welcomeStep(tr("Import your existing servers"),
                       counts.isEmpty() ? tr("Paste a snippet from a README, or open a config file.")
                                        : tr("%1.").arg(QLocale().createSeparatedList(counts)),
                       {welcomeButton("welcomeImport", m_actions.importServers, tr("Import…"))});
}

QWidget *WelcomeView::connectStep()
{
    QList<QWidget *> buttons;
    QStringList sentences;
    for (const AgentConnection &agent : m_store.installed()) {
        const QString title = agentTitle(agent.agent);
        if (agent.hasEntry() && agent.state != AgentConnection::State::Broken) {
            sentences.append(tr("%1 is set up.").arg(title));
            continue;
        }
        QPushButton *button = pushButton("welcomeConnect/" + agent.agent, tr("Connect %1…").arg(title));
        connect(button, &QPushButton::clicked, this, [this, name = agent.agent] {
            (new ConnectDialog(m_store, name, ConnectDialog::Action::Connect, window()))->open();
        });
        buttons.append(button);
    }
    if (!buttons.isEmpty())
        sentences.prepend(tr("A connected agent gets the servers that you add here."));
    if (m_store.hasHermes() && !m_store.error())
        sentences.append(
            tr("Hermes needs no setup: it reads %1 directly.").arg(m_store.servers().host().config().shortFile));
    if (sentences.isEmpty()) {
        sentences.append(tr("Any agent that supports MCP can use Patchbay. Copy its setup from the Agents page."));
        QPushButton *button = pushButton("welcomeAgents", tr("Open the Agents page"));
        connect(button, &QPushButton::clicked, this, &WelcomeView::agentsWanted);
        buttons.append(button);
    }
    return welcomeStep(tr("Connect an agent"), sentences.join(u' '), buttons);
}

} // namespace patchbay
