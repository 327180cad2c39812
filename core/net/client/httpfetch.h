#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/net/client/httpclient.h"

namespace patchbay {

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
