#include "core/auth/callback/callbacklistener.h"

#include "core/base/limits.h"

namespace patchbay {

CallbackListener::CallbackListener(Clock &clock, QObject *parent)
    : QObject(parent)
    , m_listener(new HttpListener(limits::callbackBytes, clock, this))
{
    connect(m_listener, &HttpListener::requested, this, &CallbackListener::onRequest);
}

Result<quint16> CallbackListener::listen(const PortQuestion &question)
{
    const Result<quint16> port = m_listener->listen(question.host, question.port);
    return port || question.exact ? port : m_listener->listen(question.host, 0);
}

/// The path does not matter, since a reverse proxy may change it. A callback is known by its `state`.
void CallbackListener::onRequest(Visit visit, const HttpRequest &request)
{
    if (request.method != "GET" || !request.url.hasQuery()) {
        m_listener->respond(visit, callbackPage(404, PageMood::Neutral, tr("Nothing here"),
                                                tr("Patchbay is waiting at this address for a sign-in to finish.")));
        return;
    }
    m_waiting.append(visit);
    emit visited(visit, request.url.query(QUrl::FullyEncoded).toLatin1());
}

void CallbackListener::turnAway(Visit visit)
{
    if (m_waiting.removeOne(visit))
        m_listener->respond(
            visit,
            callbackPage(
                400, PageMood::Neutral, tr("This tab is out of date"),
                tr("It does not belong to the sign-in that Patchbay is waiting for. Close it, and use the newest link.")));
}

void CallbackListener::conclude(PageMood mood, const QString &heading, const QString &text)
{
    for (const Visit visit : std::exchange(m_waiting, {}))
        m_listener->respond(visit, callbackPage(200, mood, heading, text));
}

void CallbackListener::conclude(const QString &server, const SignInReport &report)
{
    if (report.failure)
        conclude(PageMood::Failure, tr("The sign-in to %1 failed").arg(server),
                 report.failure->error.message.toString());
    else
        conclude(PageMood::Success, tr("Signed in to %1").arg(server),
                 tr("You can close this tab and go back to Patchbay."));
}

PortAnswer portAnswerFor(const Result<quint16> &port, const PortQuestion &question, SignInMethod method)
{
    if (port || (method == SignInMethod::Paste && question.exact))
        return {port ? *port : question.port};
    const Message advice = port.error().kind == ErrorKind::Network
                               ? Message::tr("%1 Stop what holds that port, or change “oauth.redirect_port”.")
                               : Message::tr("%1 Set “oauth.redirect_host” to 127.0.0.1 or localhost.");
    return {0, Error{port.error().kind, advice.arg(port.error().message)}};
}

} // namespace patchbay
