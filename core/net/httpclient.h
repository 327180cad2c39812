#pragma once

#include "core/base/flow.h"
#include "core/net/httptypes.h"
#include "core/net/routefinder.h"

#include <QObject>
#include <QPointer>

#include <optional>

class QNetworkAccessManager;
class QNetworkReply;

namespace patchbay {

class HttpClient;

/// One request and its response. It has no deadline of its own: whoever waits for it sets one, and abandons it.
class HttpExchange : public Flow
{
    Q_OBJECT

public:
    ~HttpExchange() override;

    /// Valid from headReceived() on.
    const HttpHead &head() const { return m_head; }

signals:
    void headReceived();
    void dataReceived(const QByteArray &data);
    void finished(const std::optional<patchbay::HttpFailure> &failure);

private:
    friend class HttpClient;
    HttpExchange(HttpClient &client, HttpRequest request);

    void stop() override { dropReply(); }
    void start();
    void dispatch(const Result<Route> &route);
    void readAvailable();
    void onReplyFinished();
    void followRedirect();
    void dropReply();
    void finish(const std::optional<HttpFailure> &failure);
    void noteOutcome(const std::optional<HttpFailure> &failure);

    HttpClient &m_client;
    HttpRequest m_request;
    QNetworkProxy m_proxy;
    QPointer<QNetworkReply> m_reply;
    HttpHead m_head;
    int m_redirects = 0;
    TrafficLog::Note m_note;
    QByteArray m_notedBody;
};

using HttpExchangePtr = Owned<HttpExchange>;

/// The one way out to the network. It undoes what QNetworkAccessManager would do by itself: send a POST twice, carry
/// credentials across a redirect, keep cookies, and make the seventh request wait for one of six open streams.
/// It must outlive its exchanges' owners, and is used on the thread that made it.
class HttpClient : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Redirects are followed within the origin, and only if they keep the method.
    HttpExchangePtr send(HttpRequest request);

private:
    friend class HttpExchange;
    QNetworkReply *dispatch(const HttpRequest &request, const Route &route);
    QNetworkAccessManager *managerWithFreeConnection(const QString &origin, const Route &route);

    RouteFinder m_routes;
    QMultiHash<QByteArray, QNetworkAccessManager *> m_managers; ///< By their route's key.
};

} // namespace patchbay
