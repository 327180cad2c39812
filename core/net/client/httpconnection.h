#pragma once

#include "core/base/task.h"
#include "core/net/client/responseparser.h"
#include "core/net/client/route.h"

#include <QSslSocket>

namespace patchbay {

/// An HTTP/1.1 connection to one origin, which carries one request at a time and never sends it twice.
///
/// QNetworkAccessManager cannot take its place: it repeats a POST, needs a thread for every six open requests, and in
/// Qt 6.4 takes 103 Early Hints for the final response.
class HttpConnection : public Task
{
    Q_OBJECT

public:
    HttpConnection(const QUrl &url, Route route);

    /// `request.headers` are final. Later emits finished().
    void send(const HttpRequest &request);
    /// After finished(), and until lost().
    bool isReusable() const { return m_isReady && !m_response; }

signals:
    void headReceived(const patchbay::HttpHead &head);
    /// Unpacked.
    void dataReceived(const QByteArray &data);
    void finished(const std::optional<patchbay::HttpFailure> &failure);
    /// It has ended between two requests.
    void lost();

private:
    void stop() override;
    void dial(QAbstractSocket::NetworkLayerProtocol protocol);
    void onConnected(QSslSocket *socket);
    void onReady();
    void read();
    bool deliver(const QByteArray &body);
    void onError(QSslSocket *socket);
    HttpFailure failureOf(const QSslSocket &socket) const;
    void finish(const std::optional<HttpFailure> &failure);
    bool isSecure() const { return m_origin.scheme() == "https"; }
    /// An HTTP proxy passes a plain request on. Any other goes through a tunnel.
    bool talksToProxy() const { return m_route.proxyChoice.proxy.type() == QNetworkProxy::HttpProxy && !isSecure(); }

    QUrl m_origin;
    Route m_route;
    QList<QSslSocket *> m_sockets; ///< Two while IPv4 races the system's first choice; then the one that won.
    TimerPtr m_race;
    bool m_isReady = false;
    QByteArray m_unsent;
    std::unique_ptr<ResponseParser> m_response; ///< Set while a request is open.
    std::unique_ptr<Inflater> m_inflater;
};

/// For a proxy that has turned down our credentials.
HttpFailure proxyRefusal(const QNetworkProxy &proxy);

} // namespace patchbay
