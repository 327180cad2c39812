#include "app/signin/browsersignin.h"

#include "core/base/logging.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

BrowserSignIn::BrowserSignIn(Host &host, const SignIn &command, CallbackWorker *worker, QObject *parent)
    : SignInSession(parent)
    , m_host(host)
    , m_command(command)
    , m_worker(worker)
{
    connect(worker->listener, &CallbackListener::visited, this, &BrowserSignIn::onVisit);
    connect(worker->launcher, &BrowserLauncher::failed, this, &SignInSession::browserFailed);
    m_request = host.send(command, this, [this](const Result<SignInReport> &report) {
        onFinished(report ? *report : SignInReport{SignInFailure{std::nullopt, report.error()}});
    });
    connect(m_request, &Request::progressed, this, &BrowserSignIn::onProgress);
}

BrowserSignIn::~BrowserSignIn()
{
    m_worker->deleteLater();
}

void BrowserSignIn::onProgress(const Progress &progress)
{
    if (const auto *step = std::get_if<SignInStep>(&progress)) {
        emit stepPassed(*step);
    } else if (const auto *code = std::get_if<DeviceCode>(&progress)) {
        prompt(
            {.link = code->link, .timeout = code->lifetime, .deviceCode = code->code, .deviceAddress = code->address});
    } else if (const auto *question = std::get_if<Question>(&progress)) {
        onQuestion(*question);
    }
}

void BrowserSignIn::onQuestion(const Question &question)
{
    if (m_command.method == SignInMethod::DeviceCode || !m_link.isEmpty())
        return;
    if (const auto *port = std::get_if<PortQuestion>(&question.topic)) {
        listen(question.id, *port);
    } else if (const auto *callback = std::get_if<CallbackQuestion>(&question.topic)) {
        m_callbackQuestion = question.id;
        prompt({callback->link, question.timeout, callback->callback, callback->fixes});
    }
}

void BrowserSignIn::prompt(const SignInPrompt &prompt)
{
    if (!m_link.isEmpty())
        return;
    if (!isWebLink(prompt.link) || (m_command.method == SignInMethod::DeviceCode && prompt.deviceCode.isEmpty())) {
        abort({ErrorKind::SignInRefused,
               Message::tr("The link is no http(s) address of a sign-in, so it was not opened.")});
        return;
    }
    giveUpAfter(std::clamp<Duration>(prompt.timeout, {}, std::chrono::hours(1)));
    m_link = prompt.link;
    emit prompted(prompt);
}

/// The engine keeps the real deadlines. This one, some minutes later, is for an engine that does not.
void BrowserSignIn::giveUpAfter(Duration timeout)
{
    m_deadline = systemClock().after(timeout + std::chrono::minutes(3), [this] {
        abort({ErrorKind::Timeout, Message::tr("The engine never finished the sign-in. Try again.")});
    });
}

void BrowserSignIn::abort(const Error &error)
{
    if (m_request)
        m_request->cancel();
    onFinished({SignInFailure{SignInStage::Approve, error}});
}

void BrowserSignIn::listen(QuestionId id, const PortQuestion &question)
{
    if (std::exchange(m_hasListened, true))
        return;
    giveUpAfter({});
    connect(m_worker, &CallbackWorker::listening, this, [this, id](const PortAnswer &answer) {
        m_host.send(AnswerQuestion{id, answer}, this, failureLogger(lcAuth(), "tell the engine the callback's port"));
    });
    onWorkerThread([question, method = m_command.method](CallbackWorker &worker) {
        emit worker.listening(portAnswerFor(worker.listener->listen(question), question, method));
    });
}

void BrowserSignIn::openLink(Browser browser)
{
    onWorkerThread([browser, link = m_link](const CallbackWorker &worker) { worker.launcher->open(browser, link); });
}

void BrowserSignIn::paste(const QString &address)
{
    // Terminals wrap lines, and people copy the quotes too.
    static const QRegularExpression clutter(R"(^[\s"'<]+|[\s"'>]+$|[\r\n])");
    const QString text = QString(address).remove(clutter);
    const QString query = text.mid(text.indexOf(u'?') + 1).section(u'#', 0, 0);
    m_host.send(AnswerQuestion{m_callbackQuestion, CallbackAnswer{query.toUtf8()}}, this,
                [this](const Status &accepted) {
                    if (!accepted)
                        emit pasteRefused(accepted.error());
                });
}

void BrowserSignIn::onVisit(CallbackListener::Visit visit, const QByteArray &query)
{
    // Before there is a link, whatever arrives is meant for somebody else.
    if (m_link.isEmpty()) {
        onWorkerThread([visit](const CallbackWorker &worker) { worker.listener->reject(visit); });
        return;
    }
    m_host.send(AnswerQuestion{m_callbackQuestion, CallbackAnswer{query}}, this, [this, visit](const Status &accepted) {
        if (!accepted)
            onWorkerThread([visit](const CallbackWorker &worker) { worker.listener->reject(visit); });
    });
}

void BrowserSignIn::onFinished(const SignInReport &report)
{
    if (std::exchange(m_isOver, true))
        return;
    onWorkerThread([server = m_command.server, report](const CallbackWorker &worker) {
        worker.listener->respond(server, report);
    });
    emit finished(report);
}

void BrowserSignIn::onWorkerThread(std::function<void(CallbackWorker &)> step)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, step = std::move(step)] { step(*worker); });
}

LocalSignInLauncher::LocalSignInLauncher(Variables environment)
    : m_environment(std::move(environment))
    , m_hasBuiltInBrowser(!BrowserLauncher::builtInProgram().isEmpty())
{}

void LocalSignInLauncher::openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure)
{
    BrowserLauncher *launcher = m_thread.adopt(new BrowserLauncher(m_environment, nullptr));
    QObject::connect(launcher, &BrowserLauncher::failed, context, std::move(onFailure));
    QMetaObject::invokeMethod(launcher, [launcher, link] {
        launcher->open(Browser::System, link);
        launcher->deleteLater();
    });
}

SignInSession *LocalSignInLauncher::start(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserSignIn(host, command, m_thread.adopt(new CallbackWorker(m_environment)), parent);
}

} // namespace patchbay
