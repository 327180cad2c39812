#include "app/signin/browsersignin.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

BrowserHalf::BrowserHalf(Host &host, const SignIn &command, Doorway *doorway, QObject *parent)
    : SignInSession(parent)
    , m_host(host)
    , m_command(command)
    , m_doorway(doorway)
{
    connect(doorway->listener, &CallbackListener::visited, this, &BrowserHalf::onVisit);
    connect(doorway->launcher, &BrowserLauncher::failed, this, &SignInSession::browserFailed);
    m_request = host.send(command, this, [this](const Result<SignInReport> &report) {
        onFinished(report ? *report : SignInReport{SignInFailure{std::nullopt, report.error()}});
    });
    connect(m_request, &Request::progressed, this, &BrowserHalf::onProgress);
}

BrowserHalf::~BrowserHalf()
{
    m_doorway->deleteLater();
}

void BrowserHalf::onProgress(const Progress &progress)
{
    if (const auto *step = std::get_if<SignInStep>(&progress)) {
        emit stepPassed(*step);
    } else if (const auto *code = std::get_if<DeviceCode>(&progress)) {
        prompt(
            {.link = code->link, .patience = code->lifetime, .deviceCode = code->code, .deviceAddress = code->address});
    } else if (const auto *question = std::get_if<Question>(&progress)) {
        onQuestion(*question);
    }
}

void BrowserHalf::onQuestion(const Question &question)
{
    if (m_command.method == SignInMethod::DeviceCode || !m_link.isEmpty())
        return;
    if (const auto *port = std::get_if<PortQuestion>(&question.topic)) {
        listen(question.id, *port);
    } else if (const auto *callback = std::get_if<CallbackQuestion>(&question.topic)) {
        m_callbackQuestion = question.id;
        prompt({callback->link, question.patience, callback->callback, callback->fixes});
    }
}

void BrowserHalf::prompt(const SignInPrompt &prompt)
{
    if (!m_link.isEmpty())
        return;
    if (!isWebLink(prompt.link) || (m_command.method == SignInMethod::DeviceCode && prompt.deviceCode.isEmpty())) {
        abort({ErrorKind::SignInRefused,
               Message::tr("The link is no http(s) address of a sign-in, so it was not opened.")});
        return;
    }
    giveUpAfter(std::clamp<Duration>(prompt.patience, {}, std::chrono::hours(1)));
    m_link = prompt.link;
    emit prompted(prompt);
}

/// The engine keeps the real deadlines. This one, some minutes later, is for an engine that does not.
void BrowserHalf::giveUpAfter(Duration patience)
{
    m_deadline = systemClock().after(patience + std::chrono::minutes(3), [this] {
        abort({ErrorKind::Timeout, Message::tr("The engine never finished the sign-in. Try again.")});
    });
}

void BrowserHalf::abort(const Error &error)
{
    if (m_request) {
        m_request->disconnect(this);
        m_request->deleteLater();
    }
    onFinished({SignInFailure{SignInStage::Approve, error}});
}

void BrowserHalf::listen(QuestionId id, const PortQuestion &question)
{
    if (std::exchange(m_hasListened, true))
        return;
    giveUpAfter({});
    connect(m_doorway, &Doorway::listening, this, [this, id](const PortAnswer &answer) {
        m_host.send(AnswerQuestion{id, answer}, this, [](const Status &) {});
    });
    inDoorway([question, method = m_command.method](Doorway &doorway) {
        emit doorway.listening(portAnswerFor(doorway.listener->listen(question), question, method));
    });
}

void BrowserHalf::openLink(Browser browser)
{
    inDoorway([browser, link = m_link](const Doorway &doorway) { doorway.launcher->open(browser, link); });
}

void BrowserHalf::paste(const QString &address)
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

void BrowserHalf::onVisit(CallbackListener::Visit visit, const QByteArray &query)
{
    // Before there is a link, whatever arrives is meant for somebody else.
    if (m_link.isEmpty()) {
        inDoorway([visit](const Doorway &doorway) { doorway.listener->turnAway(visit); });
        return;
    }
    m_host.send(AnswerQuestion{m_callbackQuestion, CallbackAnswer{query}}, this, [this, visit](const Status &accepted) {
        if (!accepted)
            inDoorway([visit](const Doorway &doorway) { doorway.listener->turnAway(visit); });
    });
}

void BrowserHalf::onFinished(const SignInReport &report)
{
    if (std::exchange(m_isOver, true))
        return;
    inDoorway(
        [server = m_command.server, report](const Doorway &doorway) { doorway.listener->conclude(server, report); });
    emit finished(report);
}

void BrowserHalf::inDoorway(std::function<void(Doorway &)> step)
{
    QMetaObject::invokeMethod(m_doorway, [doorway = m_doorway, step = std::move(step)] { step(*doorway); });
}

LocalSignInDesk::LocalSignInDesk(Variables environment)
    : m_environment(std::move(environment))
    , m_hasBuiltInBrowser(!BrowserLauncher::builtInProgram().isEmpty())
{}

void LocalSignInDesk::openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure)
{
    BrowserLauncher *launcher = m_thread.adopt(new BrowserLauncher(m_environment, nullptr));
    QObject::connect(launcher, &BrowserLauncher::failed, context, std::move(onFailure));
    QMetaObject::invokeMethod(launcher, [launcher, link] {
        launcher->open(Browser::System, link);
        launcher->deleteLater();
    });
}

SignInSession *LocalSignInDesk::start(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserHalf(host, command, m_thread.adopt(new Doorway(m_environment)), parent);
}

} // namespace patchbay
