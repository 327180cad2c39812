#include "ui/agents/setuppane.h"

#include "core/base/secrets.h"
#include "models/common/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace patchbay {

SetupPane::SetupPane(ServerStore &store)
    : m_store(store)
    , m_agent(new QComboBox)
    , m_mode(new QComboBox)
    , m_instruction(paragraph(mutedLabel()))
    , m_text(codeView("setupText", tr("Setup")))
    , m_copy(pushButton("copySetup", tr("Copy")))
    , m_endpoint(new SwitchButton("endpointSwitch", tr("Serve over HTTP")))
    , m_port(textField("endpointPort", {}))
    , m_url(paragraph(plainLabel({}, fonts::fixed())))
    , m_revoke(pushButton("revokeToken", tr("Revoke token…")))
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
{
    m_agent->setObjectName("setupAgent");
    m_agent->setAccessibleName(tr("Agent"));
    for (const KnownAgent &agent : knownAgents())
        m_agent->addItem(agent.title, agent.name);
    m_text->setFixedHeight(7 * metrics::controlHeight());
    m_mode->setObjectName("setupWay");
    m_mode->setAccessibleName(tr("Connection method"));
    m_mode->addItems({tr("Shared servers"), tr("Private servers (--private)"), tr("Shared, over HTTP")});
    m_port->setFixedWidth(5 * fontMetrics().height());
    m_url->setObjectName("endpointUrl");
    m_problem->setObjectName("endpointProblem");
    QPushButton *copyToken = pushButton("copyToken", tr("Copy token"));

    QLabel *sharing = paragraph(mutedLabel(tr(
        "Agents share each server’s state, such as browser tabs or a session. With --private, an agent runs its own copies of the servers in its working directory, and is not listed here.")));
    QLabel *endpoint = paragraph(mutedLabel(tr(
        "For agents that cannot run a command. The endpoint listens on localhost only, while this window or the daemon runs. The token identifies the agent.")));
    const QMargins margins(space::page, space::section, space::page, space::section);
    setLayout(column(
        {column({row({m_agent, m_mode, Stretch(), m_copy}), m_instruction, m_text, sharing}, space::control, margins),
         divider(),
         column({plainLabel(tr("HTTP endpoint"), fonts::strong()), endpoint,
                 row({m_endpoint, Stretch(), form({{tr("&Port"), m_port}})}), m_url, m_problem,
                 row({copyToken, m_revoke, Stretch()})},
                space::control, margins),
         Stretch()},
        0));

    connect(m_revoke, &QPushButton::clicked, this, &SetupPane::confirmRevocation);
    connect(m_agent, &QComboBox::currentIndexChanged, this, &SetupPane::refresh);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &SetupPane::refresh);
    connect(m_endpoint, &SwitchButton::clicked, this,
            [this](bool on) { m_store.send(ChangeSettings{Settings().with("endpoint", on)}); });
    whenEntered(m_port, [this] { applyPort(); });
    connect(copyToken, &QPushButton::clicked, this, [this, copyToken] { copyWithToken(copyToken, std::identity()); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        if (AgentSetup::Mode(m_mode->currentIndex()) == AgentSetup::Mode::Http)
            copyWithToken(m_copy, [this](const QString &token) { return setupWith(token).text; });
        else
            copyThrough(m_copy, m_text->toPlainText());
    });
    connect(&store.host(), &Host::agentsChanged, this, &SetupPane::refresh);
    connect(&store.host(), &Host::configChanged, this, &SetupPane::refresh);
    connect(&store, &ServerStore::failed, this, &SetupPane::refresh);
    refresh();
}

void SetupPane::showAgent(const QString &agent)
{
    delete m_tokenRequest;
    m_access = agent;
    m_agent->setVisible(!knownAgent(agent));
    if (knownAgent(agent))
        m_agent->setCurrentIndex(m_agent->findData(agent));
    refresh();
}

AgentSetup SetupPane::setupWith(const QString &token) const
{
    return {m_store.host(), knownAgents().at(m_agent->currentIndex()), m_access,
            AgentSetup::Mode(m_mode->currentIndex()), token};
}

void SetupPane::refresh()
{
    const AgentsStatus &status = m_store.host().agents();
    const AgentSetup setup = setupWith(secretMask.toString());
    const bool lacksEndpoint = AgentSetup::Mode(m_mode->currentIndex()) == AgentSetup::Mode::Http && !status.endpointOn;
    const QString instruction = Format::onMachine(setup.instruction, m_store.host());
    m_instruction->setText(
        setup.text.isEmpty() ? setup.instruction
                             : (lacksEndpoint ? tr("%1. Also enable the HTTP endpoint.") : tr("%1:")).arg(instruction));
    if (m_text->toPlainText() != setup.text)
        m_text->setPlainText(setup.text);
    m_copy->setEnabled(!setup.text.isEmpty());

    m_revoke->setEnabled(std::ranges::count(m_store.host().config().tokenDigests.value_or(NamedValues()), m_access,
                                            &NamedValues::value_type::first)
                         > 0);
    m_endpoint->setChecked(status.endpointOn);
    m_url->setText(AgentSetup::endpointUrl(status));
    m_url->setEnabled(status.endpointOn && status.endpointProblem.isEmpty());
    m_problem->setMessage(status.endpointProblem.toString());
    if (!m_port->isModified())
        m_port->setText(QString::number(status.endpointPort));
}

void SetupPane::applyPort()
{
    const quint16 port = m_port->text().trimmed().toUShort();
    if (port == 0) {
        m_problem->setMessage(tr("Enter a port from 1 to 65535."));
    } else if (m_port->isModified()) {
        m_port->setModified(false);
        m_store.send(ChangeSettings{Settings().with("endpoint_port", port)});
    }
}

void SetupPane::confirmRevocation()
{
    const auto revoke = [this, agent = m_access] {
        m_store.host().send(RevokeToken{agent}, this, [this](const Result<bool> &revoked) {
            if (revoked)
                confirmOn(m_revoke, tr("Revoked"));
            else
                m_problem->setMessage(revoked.error().message.toString());
        });
    };
    ask(this, tr("Revoke this token?"),
        tr("Anything that uses this token is disconnected immediately. Copy the setup again to get a new token."),
        {{"confirmRevoke", tr("Revoke"), revoke, Choice::Risky}});
}

void SetupPane::copyWithToken(QPushButton *button, std::function<QString(const QString &)> textWith)
{
    const auto copy = [this, button, textWith = std::move(textWith)](const Result<QString> &token) {
        if (token)
            copyThrough(button, textWith(*token));
        else
            m_problem->setMessage(token.error().message.toString());
    };
    delete m_tokenRequest;
    m_tokenRequest = m_access.isEmpty() ? m_store.host().send(ReadEndpointToken{}, this, copy)
                                        : m_store.host().send(ReadAgentToken{m_access}, this, copy);
}

} // namespace patchbay
