#pragma once

#include "app/signin/browserlauncher.h"
#include "core/net/httplistener.h"

namespace patchbay {

/// The sockets and processes of one sign-in's browser half: the way out to the browser, and the way back. Lives on the
/// desk's thread, so that the window never waits for either.
class Doorway : public QObject
{
    Q_OBJECT
public:
    Doorway(const Variables &environment, const QString &builtInBrowser);

    void listen(const PortQuestion &question);
    void open(Browser browser, const QString &link) { m_launcher->open(browser, link); }
    void respond(HttpListener::ConnectionId visit, const HttpResponse &page) { m_listener->respond(visit, page); }

signals:
    void listening(const patchbay::Result<quint16> &port);
    /// The receiver must respond(). Requests that cannot be a callback, such as for an icon, do not get this far.
    void visited(patchbay::HttpListener::ConnectionId visit, const QByteArray &query);
    void browserFailed(const patchbay::Error &error);

private:
    void onRequest(HttpListener::ConnectionId visit, const HttpRequest &request);

    HttpListener *m_listener;
    BrowserLauncher *m_launcher;
};

} // namespace patchbay
