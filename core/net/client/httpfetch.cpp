#include "core/net/client/httpfetch.h"

#include "core/base/limits.h"

namespace patchbay {

HttpFetch::HttpFetch(HttpClient &client, Clock &clock, const HttpRequest &request, Duration timeout)
    : m_origin(originOf(request.url))
    , m_exchange(client.send(request))
{
    m_deadline = clock.after(timeout, [this, timeout] {
        finish(Error{ErrorKind::Network,
                     Message::tr("%1 did not answer within %2 s.").arg(m_origin).arg(secondsText(timeout))});
    });
    connect(m_exchange.get(), &HttpExchange::dataReceived, this, &HttpFetch::onData);
    connect(m_exchange.get(), &HttpExchange::finished, this, [this](const std::optional<HttpFailure> &failure) {
        const HttpHead &head = m_exchange->head();
        if (failure && head.status < 400)
            finish(failure->error);
        else
            finish(HttpResponse{head, m_body});
    });
}

void HttpFetch::stop()
{
    m_deadline.reset();
    m_exchange.reset();
}

void HttpFetch::onData(const QByteArray &data)
{
    m_body += data;
    if (m_body.size() > limits::oauthReplyBytes) {
        finish(Error{ErrorKind::OverLimit, Message::tr("The answer of %1 is larger than the limit of %2 MiB.")
                                               .arg(m_origin)
                                               .arg(limits::oauthReplyBytes / limits::mebibyte)});
    }
}

void HttpFetch::finish(const Result<HttpResponse> &response)
{
    stop();
    emit finished(response);
}

} // namespace patchbay
