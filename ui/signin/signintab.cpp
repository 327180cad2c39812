#include "ui/signin/signintab.h"

#include "ui/signin/clientform.h"
#include "ui/signin/promptview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QGridLayout>
#include <QPushButton>

namespace patchbay {

SignInTab::SignInTab(SignInStore &store)
    : m_store(store)
    , m_problem(new Banner("signInProblem"))
    , m_prompt(new PromptView(store))
    , m_form(new ClientForm)
    , m_trouble(new LinkButton("signInTrouble", tr("Having trouble?")))
    , m_fixHint(paragraph(mutedLabel(
          tr("If the provider shows an error, it may not know this client or its callback URL. Try one of these:"))))
    , m_retry(pushButton("signInRetry", tr("Try again")))
    , m_skip(new LinkButton("signInSkip", {}))
    , m_cancel(new LinkButton("signInCancel", {}))
{
    setObjectName("signInTab");
    setAccessibleName(tr("Sign-in"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QWidget *task = widgetWith(
        column({m_problem, m_prompt, m_form, column({m_trouble, m_fixHint, makeButtons()}), Stretch()}, space::medium));
    task->setMaximumWidth(40 * fontMetrics().height());
    QWidget *steps = makeSteps();
    QBoxLayout *halves = row({task, steps}, space::page, {space::page, space::medium, space::page, space::medium});
    halves->setStretch(0, 3);
    halves->setStretch(1, 2);
    setWidget(widgetWith(halves));

    connect(m_trouble, &QPushButton::clicked, this, [this] {
        m_hasTrouble = true;
        refresh();
    });
    connect(m_form, &ClientForm::submitted, this,
            [this](SignInFix fix, const OAuthChange &change) { m_store.applyFix(m_server, fix, change); });
    connect(&store, &SignInStore::changed, this, [this](const QString &name) {
        if (name == m_server)
            refresh();
    });
}

QWidget *SignInTab::makeSteps()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(space::medium);
    grid->setColumnStretch(2, 1);
    for (int stage = 0; stage <= int(SignInStage::Save); ++stage) {
        const StepRow step{new StepMark(StepMark::State::Ahead), plainLabel(titleOf(SignInStage(stage)).toString()),
                           new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText)};
        step.detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(step.mark, stage, 0);
        grid->addWidget(step.title, stage, 1);
        grid->addWidget(step.detail, stage, 2);
        m_steps.append(step);
    }
    QWidget *steps = widgetWith(
        column({row({plainLabel(tr("Steps"), fonts::strong()), Stretch(), m_skip, m_cancel}), grid, Stretch()}));
    steps->setObjectName("signInSteps");
    return steps;
}

QWidget *SignInTab::makeButtons()
{
    using enum SignInFix;
    m_fixes = {{Reregister, pushButton("fixReregister", tr("Re-register client"))},
               {EnterClient, pushButton("fixEnterClient", tr("Enter a client ID"))},
               {EnterClientName, pushButton("fixEnterClientName", tr("Enter a client name"))},
               {UseLocalhost, pushButton("fixUseLocalhost", tr("Use localhost"))},
               {UseBrowser, pushButton("fixUseBrowser", tr("Use a browser"))},
               {AssumePkce, pushButton("fixAssumePkce", tr("Assume PKCE…"))}};
    auto *buttons = new QWidget;
    auto *flow = new FlowLayout(buttons);
    for (QPushButton *button : m_fixes.values() + QList{m_retry})
        flow->addWidget(button);

    for (const auto &[fix, button] : std::as_const(m_fixes).asKeyValueRange())
        connect(button, &QPushButton::clicked, this, [this, chosen = fix] { chooseFix(chosen); });
    connect(m_retry, &QPushButton::clicked, this, [this] {
        const SignInView view = *m_store.find(m_server);
        m_store.start(view.command, view.browser);
    });
    connect(m_skip, &QPushButton::clicked, this, [this] { m_store.dismiss(QString(m_server)); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_store.dropQueue();
        m_store.dismiss(QString(m_server));
    });
    return buttons;
}

void SignInTab::showServer(const QString &name)
{
    m_server = name;
    m_hasTrouble = false;
    m_form->hide();
    refresh();
}

void SignInTab::refresh()
{
    const SignInView *found = m_store.find(m_server);
    const SignInView view = found ? *found : SignInView();
    if (view.failure && view.notice.isEmpty()) {
        m_problem->setMessage(Tone::Error, view.failure->message().toString(), view.failure->error.detail);
    } else {
        m_problem->setMessage(Tone::Attention, view.notice.toString());
    }
    if (!view.failure)
        m_form->hide();
    if (!view.prompt)
        m_hasTrouble = false;
    m_prompt->present(view);
    showSteps(view);
    showButtons(view);
}

void SignInTab::showSteps(const SignInView &view)
{
    using enum StepMark::State;
    const qsizetype current = view.failure && view.failure->stage ? qsizetype(*view.failure->stage) : view.steps.size();
    for (qsizetype stage = 0; stage < m_steps.size(); ++stage) {
        const StepRow &step = m_steps[stage];
        step.mark->setState(stage < current ? Passed : stage > current ? Ahead : view.failure ? Failed : UnderWay);
        step.title->setForegroundRole(stage > current ? QPalette::PlaceholderText : QPalette::WindowText);
        step.detail->setText(view.steps.value(stage).detail.toString());
    }
}

void SignInTab::showButtons(const SignInView &view)
{
    const QList<SignInFix> fixes = view.failure ? view.failure->fixes : view.prompt.value_or(SignInPrompt()).fixes;
    for (const auto &[fix, button] : std::as_const(m_fixes).asKeyValueRange())
        button->setVisible(fixes.contains(fix) && (view.failure || m_hasTrouble));
    m_trouble->setVisible(view.prompt && !fixes.isEmpty() && !m_hasTrouble);
    m_fixHint->setVisible(m_hasTrouble);
    m_retry->setVisible(view.failure.has_value());
    m_skip->setText(tr("Skip (%L1 more)").arg(m_store.queued()));
    m_skip->setVisible(m_store.queued() > 0);
    m_cancel->setText(view.failure ? tr("Close") : tr("Cancel sign-in"));
}

void SignInTab::chooseFix(SignInFix fix)
{
    if (fix == SignInFix::AssumePkce) {
        ask(this, tr("Assume that this provider supports PKCE?"),
            tr("Some providers, such as Amazon Cognito and Microsoft Entra ID, support PKCE without listing it. If this one does not, a program that intercepts the callback could take over the sign-in."),
            {{"assumePkce", tr("Assume PKCE and sign in"),
              [this, server = m_server] { m_store.applyFix(server, SignInFix::AssumePkce); }, Choice::Risky}});
        return;
    }
    if (fix != SignInFix::EnterClient && fix != SignInFix::EnterClientName) {
        m_store.applyFix(m_server, fix);
        return;
    }
    m_form->ask(fix, m_store.find(m_server)->failure.value_or(SignInFailure()).callback);
    showButtons(*m_store.find(m_server));
    m_fixes[fix]->hide();
}

} // namespace patchbay
