#include "app/signin/browserhalf.h"

#include "app/signin/callbackpage.h"

#include <QRegularExpression>

namespace patchbay {

BrowserHalf::BrowserHalf(Host &host, const SignIn &command, Doorway *doorway, bool mustListen, QObject *parent)
    : SignInSession(parent)
    , m_host(host)
    , m_server(command.server)
    , m_doorway(doorway)
    , m_mustListen(mustListen)
{
    connect(doorway, &Doorway::visited, this, &BrowserHalf::onVisit);
    connect(doorway, &Doorway::browserFailed, this, &SignInSession::browserFailed);
    const Request *request = host.send(command, this, [this](const Result<SignInReport> &report) {
        onFinished(report ? *report : SignInReport{SignInFailure{std::nullopt, report.error()}});
    });
    connect(request, &Request::progressed, this, &BrowserHalf::onProgress);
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
        if (const auto *port = std::get_if<PortQuestion>(&question->topic)) {
            listen(question->id, *port);
        } else if (const auto *callback = std::get_if<CallbackQuestion>(&question->topic)) {
            m_callbackQuestion = question->id;
            prompt({callback->link, question->patience, callback->callback, callback->fixes});
        }
    }
}

void BrowserHalf::prompt(const SignInPrompt &prompt)
{
    m_link = prompt.link;
    emit prompted(prompt);
}

void BrowserHalf::listen(QuestionId id, const PortQuestion &question)
{
    const auto answer = [this, id, question](const Result<quint16> &port) {
        const bool pasteWillDo = !port && !m_mustListen && question.exact;
        m_host.send(AnswerQuestion{id, port          ? PortAnswer{*port}
                                       : pasteWillDo ? PortAnswer{question.port}
                                                     : PortAnswer{0, port.error()}},
                    this, [](const Status &) {});
    };
    connect(m_doorway, &Doorway::listening, this, answer, Qt::SingleShotConnection);
    QMetaObject::invokeMethod(m_doorway, [doorway = m_doorway, question] { doorway->listen(question); });
}

void BrowserHalf::openLink(Browser browser)
{
    QMetaObject::invokeMethod(m_doorway,
                              [doorway = m_doorway, browser, link = m_link] { doorway->open(browser, link); });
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

void BrowserHalf::onVisit(HttpListener::ConnectionId visit, const QByteArray &query)
{
    m_visits.append(visit);
    m_host.send(AnswerQuestion{m_callbackQuestion, CallbackAnswer{query}}, this, [this, visit](const Status &accepted) {
        if (!accepted && m_visits.removeOne(visit)) {
            showPage(
                visit,
                callbackPage(
                    400, PageMood::Neutral, tr("This tab is out of date"),
                    tr("It does not belong to the sign-in that Patchbay is waiting for. Close it, and use the newest link.")));
        }
    });
}

void BrowserHalf::onFinished(const SignInReport &report)
{
    const HttpResponse page = report.failure
                                  ? callbackPage(200, PageMood::Failure, tr("The sign-in to %1 failed").arg(m_server),
                                                 report.failure->error.message.toString())
                                  : callbackPage(200, PageMood::Success, tr("Signed in to %1").arg(m_server),
                                                 tr("You can close this tab and go back to Patchbay."));
    for (const HttpListener::ConnectionId visit : std::exchange(m_visits, {}))
        showPage(visit, page);
    emit finished(report);
}

void BrowserHalf::showPage(HttpListener::ConnectionId visit, const HttpResponse &page)
{
    QMetaObject::invokeMethod(m_doorway, [doorway = m_doorway, visit, page] { doorway->respond(visit, page); });
}

} // namespace patchbay
