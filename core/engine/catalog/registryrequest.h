#pragma once

#include "core/api/commands/catalogcommands.h"
#include "core/net/client/httpclient.h"

namespace patchbay {

/// `registry` is the registry's address, with or without the API's own `/v0.1/servers`.
Result<QUrl> registrySearchUrl(const QString &registry, const QString &query, const QString &cursor);
Result<QUrl> registryEntryUrl(const QString &registry, const QString &id);

/// One request to a server with the MCP Registry's API. A single entry comes as a page of one.
class RegistryRequest : public Task
{
    Q_OBJECT

public:
    /// `id` is empty for a search.
    RegistryRequest(HttpClient &http, Clock &clock, const HttpRequest &request, QString id);

signals:
    void finished(const patchbay::Result<patchbay::RegistryPage> &page);

private:
    void stop() override { m_fetch.reset(); }
    void onResponse(const Result<HttpResponse> &response);

    QUrl m_url;
    QString m_id;
    TaskPtr<HttpFetch> m_fetch;
};

} // namespace patchbay
