#include "ui/questions/promptcontroller.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/questions/inputdialog.h"
#include "ui/widgets/jsonview.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace patchbay {

PromptController::PromptController(Host &host, SignInLauncher &launcher, QWidget *view)
    : QObject(view)
    , m_host(host)
    , m_launcher(launcher)
    , m_view(view)
{
    connect(&host, &Host::linkChanged, this, &PromptController::subscribe);
    subscribe();
}

PromptController::~PromptController()
{
    delete m_dialog;
}

void PromptController::subscribe()
{
    if (m_subscription || m_host.link().blockingError())
        return;
    m_subscription = m_host.send(ReceiveQuestions{}, this,
                                 [this](const Status &) { withdraw([](const Question &) { return true; }); });
    connect(m_subscription, &Request::progressed, this, &PromptController::onProgress);
}

void PromptController::onProgress(const Progress &progress)
{
    constexpr qsizetype maxQuestions = 64;
    const auto *question = std::get_if<Question>(&progress);
    if (const auto *closed = std::get_if<QuestionClosed>(&progress)) {
        withdraw([closed](const Question &open) { return open.id == closed->id; });
    } else if (question && m_questions.size() < maxQuestions
               && (std::holds_alternative<InputQuestion>(question->topic)
                   || std::holds_alternative<ApprovalQuestion>(question->topic))) {
        m_questions.append(*question);
        askNext();
    }
}

void PromptController::withdraw(const std::function<bool(const Question &)> &isOver)
{
    if (m_dialog && isOver(m_questions.first())) {
        m_dialog->disconnect(this);
        std::exchange(m_dialog, nullptr)->reject();
    }
    m_questions.removeIf(isOver);
    askNext();
}

void PromptController::askNext()
{
    if (m_dialog || m_questions.isEmpty())
        return;
    QWidget *window = m_view->window();
    if (const auto *approval = std::get_if<ApprovalQuestion>(&m_questions.first().topic)) {
        m_dialog = new ApprovalDialog(*approval, m_host, window);
        emit approvalWanted(m_dialog->windowTitle(), tr("A tool call is waiting for your answer in Patchbay."));
        connect(m_dialog, &QDialog::finished, this, [this](int result) {
            if (result == ApprovalDialog::acceptedForGood)
                allowAlways();
            else
                answer(ApprovalAnswer{result == QDialog::Accepted});
        });
    } else {
        const InputQuestion question = std::get<InputQuestion>(m_questions.first().topic);
        auto *dialog = new InputDialog(question, m_host, window);
        m_dialog = dialog;
        connect(dialog, &QDialog::finished, this, [this, dialog, link = question.link](int result) {
            if (result == QDialog::Accepted && !link.isEmpty())
                m_launcher.openLink(link, this, [this](const Error &error) { emit failed(error); });
            answer(dialog->answer());
        });
    }

    m_dialog->open();
    QApplication::alert(window);
}

void PromptController::answer(const Answer &answer)
{
    m_dialog = nullptr;
    m_host.send(AnswerQuestion{m_questions.takeFirst().id, answer}, this, [this](const Status &taken) {
        if (!taken)
            emit failed(taken.error());
    });
    askNext();
}

/// The new rule settles this question and others like it, so the agent's next call is not asked about. The answer is
/// for the case that the rule could not be saved.
void PromptController::allowAlways()
{
    m_dialog = nullptr;
    const Question question = m_questions.takeFirst();
    const auto &asked = std::get<ApprovalQuestion>(question.topic);
    const ChangeAccess command{asked.agent, {.tool = ToolPermission{asked.server, asked.tool, Permission::Allow}}};
    m_host.send(command, this, [this, id = question.id](const Result<EditReceipt> &receipt) {
        if (!receipt || !receipt->changed)
            m_host.send(AnswerQuestion{id, ApprovalAnswer{true}}, this, failureLogger(lcHost(), "allow a call"));
        emit edited(receipt);
        askNext();
    });
}

ApprovalDialog::ApprovalDialog(const ApprovalQuestion &question, const Host &host, QWidget *parent)
    : Dialog("approvalDialog",
             tr("Allow %1 to call %2?")
                 .arg(excerpt(question.isByRule ? agentTitle(question.agent) : question.agent, 80),
                      excerpt(question.tool, 100)),
             parent)
{
    QPlainTextEdit *arguments = jsonView("approvalArguments", tr("Arguments"));
    arguments->setPlainText(withoutControls(question.arguments.left(250'000)));
    arguments->setFixedHeight(7 * metrics::controlHeight());
    QPushButton *allow = pushButton("approve", tr("Allow once"));
    QPushButton *always = question.isByRule ? pushButton("approveAlways", tr("Always allow")) : nullptr;
    const QString sentence = question.isByRule
                                 ? tr("An access rule requires your approval. The server %1 would get these arguments:")
                                 : tr("%1 is untrusted, and this tool may change data. The call has these arguments:");
    QPushButton *deny =
        layOut(sentence.arg(Format::onMachine(excerpt(question.server, 80), host)), {arguments}, allow, always);
    deny->setText(tr("Deny"));
    // It opens by itself, so a key that was meant for something else must not agree.
    allow->setDefault(false);
    deny->setFocus();
    connect(allow, &QPushButton::clicked, this, &QDialog::accept);
    if (always)
        connect(always, &QPushButton::clicked, this, [this] { done(acceptedForGood); });
}

} // namespace patchbay
