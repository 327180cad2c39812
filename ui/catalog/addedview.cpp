#include "ui/catalog/addedview.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

AddedView::AddedView(InstallStore &store, QString server)
    : m_store(store)
    , m_server(std::move(server))
    , m_mark(new StepMark(StepMark::State::UnderWay))
    , m_state(paragraph(plainLabel({}, fonts::strong())))
    , m_detail(paragraph(mutedLabel()))
    , m_problem(new Banner("catalogFailure"))
    , m_signIn(pushButton("catalogSignIn", tr("Sign in")))
    , m_retry(pushButton("catalogRetry", tr("Retry")))
    , m_openBrowser(pushButton("catalogOpenBrowser", tr("Open browser again")))
    , m_copyLink(copyButton("catalogCopyLink", tr("Copy link"),
                            [this] {
                                const SignInView *signIn = m_store.signIns().find(m_server);
                                return signIn && signIn->prompt ? signIn->prompt->link : QString();
                            }))
    , m_cancel(pushButton("catalogCancelSignIn", tr("Cancel")))
    , m_agentRows(column({}, space::medium))
{
    setObjectName("catalogStatus");
    const auto step = [](StepMark *mark, QLayout *text) {
        return row({column({mark, Stretch()}, 0), Wide{widgetWith(text)}});
    };
    setLayout(column({divider(),
                      step(new StepMark(StepMark::State::Passed),
                           column({paragraph(plainLabel(tr("Added as %1").arg(m_server), fonts::strong()))})),
                      step(m_mark, column({m_state, m_detail}, space::tiny)), m_problem, makeButtons(), m_agentRows},
                     space::medium));

    const auto refreshIfMine = [this](const QString &name) {
        if (name == m_server)
            refresh();
    };
    connect(&store.servers(), &ServerStore::serverChanged, this, refreshIfMine);
    connect(&store.signIns(), &SignInStore::changed, this, refreshIfMine);
    connect(&store, &InstallStore::configChanged, this, &AddedView::showAgents);
    refresh();
    showAgents();
}

QWidget *AddedView::makeButtons()
{
    m_buttons = new QWidget;
    auto *flow = new FlowLayout(m_buttons);
    for (QPushButton *button : {m_signIn, m_retry, m_openBrowser, m_copyLink, m_cancel})
        flow->addWidget(button);
    connect(m_signIn, &QPushButton::clicked, this, [this] { m_store.signIns().start({m_server}); });
    connect(m_retry, &QPushButton::clicked, this, [this] { m_store.servers().send(RestartServer{m_server}); });
    connect(m_openBrowser, &QPushButton::clicked, this,
            [this] { m_store.signIns().openLink(m_server, Browser::System); });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_store.signIns().dismiss(m_server); });
    return m_buttons;
}

void AddedView::refresh()
{
    const ServerView *view = m_store.servers().find(m_server);
    if (!view)
        return;
    const SignInView *signIn = m_store.signIns().find(m_server);
    if (signIn)
        showSignIn(*signIn);
    else
        showStart(view->status);
    m_detail->setVisible(!m_detail->text().isEmpty());

    const bool isWaiting = signIn && !signIn->failure;
    const bool offersSignIn = !isWaiting && (signIn || view->status.wantsSignIn());
    const bool offersRetry = !signIn && !offersSignIn && view->status.state == ServerState::Failed;
    m_signIn->setVisible(offersSignIn);
    m_retry->setVisible(offersRetry);
    m_openBrowser->setVisible(isWaiting && signIn->prompt);
    m_copyLink->setVisible(isWaiting && signIn->prompt);
    m_cancel->setVisible(isWaiting);
    m_buttons->setVisible(isWaiting || offersSignIn || offersRetry);
}

void AddedView::showStart(const ServerStatus &status)
{
    using enum StepMark::State;
    const bool isStarting = !isSettled(status.state);
    const bool isUp = status.state == ServerState::Connected || status.state == ServerState::Standby;
    const bool hasFailed = !isStarting && !isUp && !status.wantsSignIn() && status.error;
    m_detail->clear();
    if (isStarting) {
        m_mark->setState(UnderWay);
        m_state->setText(status.transport == TransportKind::Stdio ? tr("Starting…") : tr("Connecting…"));
        if (status.transport == TransportKind::Stdio)
            m_detail->setText(status.startupOutput.isEmpty()
                                  ? tr("The first start downloads the server, which can take a minute.")
                                  : excerpt(status.startupOutput, 200));
    } else if (status.wantsSignIn()) {
        m_mark->setState(Doubtful);
        m_state->setText(Format::state(ServerState::NeedsSignIn));
    } else if (isUp) {
        m_mark->setState(Passed);
        m_state->setText(tr("Connected, with %Ln tool(s)", nullptr, int(status.tools.tools.size())));
    } else {
        m_mark->setState(hasFailed ? Failed : Ahead);
        m_state->setText(Format::state(status.state));
    }
    const Error error = hasFailed ? status.error.value_or(Error()) : Error();
    m_problem->setMessage(Tone::Error, error.message.toString());
}

void AddedView::showSignIn(const SignInView &signIn)
{
    m_mark->setState(signIn.failure ? StepMark::State::Failed : StepMark::State::UnderWay);
    m_problem->setMessage(signIn.failure ? Tone::Error : Tone::Attention,
                          (signIn.failure ? signIn.failure->message() : signIn.notice).toString());
    if (signIn.failure) {
        m_state->setText(tr("Sign-in failed"));
        m_detail->setText(signIn.failure->fixes.isEmpty() ? QString()
                                                          : tr("See the Servers page for ways to fix this."));
    } else if (!signIn.prompt) {
        m_state->setText(tr("Signing in…"));
        m_detail->clear();
    } else {
        const SignInPrompt &prompt = *signIn.prompt;
        m_state->setText(tr("Continue in your browser"));
        m_detail->setText(prompt.deviceCode.isEmpty()
                              ? tr("Approve the sign-in at %1.").arg(QUrl(prompt.link).host(QUrl::FullyEncoded))
                              : tr("Enter the code %1 at %2.").arg(prompt.deviceCode, prompt.deviceAddress));
    }
}

void AddedView::showAgents()
{
    const QStringList agents = m_store.agentsWithout(m_server);
    if (std::exchange(m_agents, agents) == agents)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_agentRows->takeAt(0)})
        delete item->widget();
    for (const QString &agent : agents) {
        QPushButton *give = pushButton("catalogGive-" + agent, tr("Grant access"));
        give->setAccessibleName(tr("Give %1 access to %2").arg(agentTitle(agent), m_server));
        QLabel *sentence = paragraph(
            plainLabel(tr("%1 is limited to selected servers, so it cannot use this one yet.").arg(agentTitle(agent))));
        m_agentRows->addWidget(widgetWith(column({divider(), row({Wide{sentence}, give})}, space::medium)));
        connect(give, &QPushButton::clicked, this,
                [this, agent] { m_store.servers().send(ChangeAccess{agent, {.addServers = {m_server}}}); });
    }
}

} // namespace patchbay
