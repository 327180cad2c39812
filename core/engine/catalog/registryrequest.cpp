#include "core/engine/catalog/registryrequest.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/catalog/inputcollector.h"
#include "core/catalog/registryaddress.h"
#include "core/catalog/serverjson.h"
#include "core/engine/catalog/registrycache.h"
#include "core/net/http/formencoding.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr int registryPageSize = 100;
constexpr size_t maxRegistryPageSize = 1000;        ///< For a registry that ignores `limit`.
constexpr std::chrono::seconds registryTimeout(40); ///< The official one can take 20 s for a page.

Result<QUrl> registryUrl(const QString &registry, const QByteArray &tail)
{
    static const QRegularExpression apiPath(R"(/*(/v0(\.1)?(/servers)?)?/*$)");
    const Result<QUrl> address = registryAddress(registry);
    if (!address)
        return address.error();
    QUrl base = *address;
    base.setPath(base.path(QUrl::FullyEncoded).remove(apiPath), QUrl::StrictMode);
    return QUrl::fromEncoded(base.toEncoded() + "/v0.1/servers" + tail);
}

Error notARegistryError(const QUrl &url)
{
    return {ErrorKind::WrongAddress,
            Message::tr("%1 does not answer as an MCP registry does. Check the registry’s URL.").arg(originOf(url))};
}

Result<RegistryPage> readRegistryPage(const QByteArray &body, const QUrl &url, const QString &id)
{
    const Result<Json> document = parseJson(body);
    if (!document)
        return notARegistryError(url);
    if (!id.isEmpty()) {
        // Another server must not be installed under the name that was asked for.
        const CatalogEntry entry = readServerJson(*document);
        if (entry.id.compare(id, Qt::CaseInsensitive) != 0)
            return notARegistryError(url);
        return RegistryPage{{entry}};
    }
    const Json &servers = member(*document, "servers");
    if (!servers.is_array() && !(servers.is_null() && document->contains("servers")))
        return notARegistryError(url);
    if (servers.size() > maxRegistryPageSize)
        return Error{ErrorKind::OverLimit, Message::tr("%1 sent more than %2 servers in one page.")
                                               .arg(originOf(url))
                                               .arg(qint64(maxRegistryPageSize))};
    RegistryPage page{.nextCursor = fieldText(member(*document, "metadata"), "nextCursor")};
    for (const Json &server : servers)
        page.entries.append(readServerJson(server));
    if (!page.entries.isEmpty() && std::ranges::all_of(page.entries, &QString::isEmpty, &CatalogEntry::id))
        return notARegistryError(url);
    // It would never end.
    if (page.nextCursor == fieldValue(decodeForm(url.query(QUrl::FullyEncoded).toUtf8()), "cursor"))
        page.nextCursor.clear();
    return page;
}

Error registryStatusError(const HttpHead &head, const QUrl &url, const QString &id)
{
    if (head.status == 429)
        return registryBusyError(url, head.retryAfter());
    if (head.status == 404 && !id.isEmpty())
        return {ErrorKind::UnknownName,
                Message::tr("The registry at %1 has no server “%2”, or has deleted it.").arg(originOf(url)).arg(id)};
    if (head.status == 404)
        return notARegistryError(url);
    const Message cause = head.status >= 500 ? Message::tr("The registry at %1 answered with HTTP %2. Try again later.")
                                             : Message::tr("The registry at %1 refused the request with HTTP %2.");
    return {ErrorKind::Http, cause.arg(originOf(url)).arg(head.status)};
}

} // namespace

Result<QUrl> registrySearchUrl(const QString &registry, const QString &query, const QString &cursor)
{
    constexpr qsizetype maxIdLength = 200;
    if (query.size() > maxIdLength)
        return Error{ErrorKind::BadInput,
                     Message::tr("The search text is too long. The registry searches only names.")};
    return registryUrl(registry, '?'
                                     + encodeForm({{"search", query.trimmed()},
                                                   {"version", "latest"},
                                                   {"limit", QString::number(registryPageSize)},
                                                   {"cursor", cursor}}));
}

Result<QUrl> registryEntryUrl(const QString &registry, const QString &id)
{
    if (id.count(u'/') != 1)
        return Error{ErrorKind::UnknownName,
                     Message::tr("A registry names a server as namespace/name, such as io.github.ada/notes.")};
    return registryUrl(registry, '/' + QUrl::toPercentEncoding(id) + "/versions/latest");
}

RegistryRequest::RegistryRequest(HttpClient &http, Clock &clock, const HttpRequest &request, QString id)
    : m_url(request.url)
    , m_id(std::move(id))
    , m_fetch(makeTask<HttpFetch>(http, clock, request, registryTimeout))
{
    connect(m_fetch.get(), &HttpFetch::finished, this, &RegistryRequest::onResponse);
}

void RegistryRequest::onResponse(const Result<HttpResponse> &response)
{
    if (!response) {
        emit finished(Error{response.error().kind,
                            Message::tr("The registry could not be read. %1").arg(response.error().message)});
    } else if (!response->head.isSuccess()) {
        emit finished(registryStatusError(response->head, m_url, m_id));
    } else {
        computeInPool(this, std::bind_front(readRegistryPage, response->body, m_url, m_id),
                      [this](const Result<RegistryPage> &page) { emit finished(page); });
    }
}

} // namespace patchbay
