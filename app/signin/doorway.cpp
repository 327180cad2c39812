#include "app/signin/doorway.h"

#include "app/signin/callbackpage.h"
#include "core/base/limits.h"

namespace patchbay {

Doorway::Doorway(const Variables &environment, const QString &builtInBrowser)
    : m_listener(new HttpListener(limits::callbackBytes, systemClock(), this))
    , m_launcher(new BrowserLauncher(environment, builtInBrowser, this))
{
    connect(m_listener, &HttpListener::requested, this, &Doorway::onRequest);
    connect(m_launcher, &BrowserLauncher::failed, this, &Doorway::browserFailed);
}

void Doorway::listen(const PortQuestion &question)
{
    Result<quint16> port = m_listener->listen(question.host, question.port);
    if (!port && !question.exact)
        port = m_listener->listen(question.host, 0);
    if (port) {
        emit listening(port);
        return;
    }
    const Message advice = port.error().kind == ErrorKind::Network
                               ? Message::tr("%1 Stop what holds that port, or change “oauth.redirect_port”.")
                               : Message::tr("%1 Set “oauth.redirect_host” to 127.0.0.1 or localhost.");
    emit listening(Error{port.error().kind, advice.arg(port.error().message)});
}

/// The path does not matter, since a reverse proxy may change it. The engine goes by `state`.
void Doorway::onRequest(HttpListener::ConnectionId visit, const HttpRequest &request)
{
    if (request.method == "GET" && request.url.hasQuery())
        emit visited(visit, request.url.query(QUrl::FullyEncoded).toLatin1());
    else
        respond(visit, callbackPage(404, PageMood::Neutral, tr("Nothing here"),
                                    tr("Patchbay is waiting at this address for a sign-in to finish.")));
}

} // namespace patchbay
