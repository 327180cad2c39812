#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/net/client/httpconnection.h"
#include "core/net/client/route.h"
#include "core/net/http/httptypes.h"

#include <QObject>

#include <list>
#include <optional>

namespace patchbay {

class HttpClient;

/// One request and its response. It has no deadline of its own: whoever waits for it sets one, and cancels it.
class HttpExchange : public Task
{
    Q_OBJECT

public:
    /// Valid from headReceived() on.
    const HttpHead &head() const { return m_head; }

signals:
    void headReceived();
    void dataReceived(const QByteArray &data);
    void finished(const std::optional<patchbay::HttpFailure> &failure);

private:
    friend class HttpClient;
    HttpExchange(HttpClient &client, HttpRequest request);

    void stop() override { m_connection.reset(); }
    void start();
    void dispatch(const Result<Route> &route);
    void onHead(const HttpHead &head);
    void onData(const QByteArray &data);
    void onFinished(const std::optional<HttpFailure> &failure);
    void followRedirect(const HttpHead &head);
    void finish(const std::optional<HttpFailure> &failure);
    void recordOutcome(const std::optional<HttpFailure> &failure);

    HttpClient &m_client;
    HttpRequest m_request;
    Route m_route;
    TaskPtr<HttpConnection> m_connection;
    bool m_mayRepeat = false;
    HttpHead m_head;
    int m_redirects = 0;
    TrafficLog::Note m_note;
    QByteArray m_notedBody;
};

using HttpExchangePtr = TaskPtr<HttpExchange>;

/// The one way out to the network. It never sends a POST twice, carries no credentials to another origin, and makes
/// no request wait for another.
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
    struct Idle
    {
        QByteArray key;
        TaskPtr<HttpConnection> connection;
        TimerPtr expiry{};
    };

    /// Null if there is none.
    TaskPtr<HttpConnection> takeIdle(const QUrl &url, const Route &route);
    void keepIdle(const QUrl &url, const Route &route, TaskPtr<HttpConnection> connection);

    RouteFinder m_routes;
    std::list<Idle> m_idle; ///< The latest first.
};

/// A request whose small response is wanted whole, within a deadline.
class HttpFetch : public Task
{
    Q_OBJECT
public:
    HttpFetch(HttpClient &client, Clock &clock, const HttpRequest &request, Duration timeout);

signals:
    /// A response of any status is a success here.
    void finished(const patchbay::Result<patchbay::HttpResponse> &response);

private:
    void stop() override;
    void onData(const QByteArray &data);
    void finish(const Result<HttpResponse> &response);

    QString m_origin;
    HttpExchangePtr m_exchange;
    QByteArray m_body;
    TimerPtr m_deadline;
};

} // namespace patchbay
