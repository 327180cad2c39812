#include "core/import/installlinks.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// JSON as it is, or in either alphabet of Base64.
YamlValue decodedEntry(const QString &config)
{
    QByteArray bytes = config.toUtf8();
    if (config.startsWith("%7B", Qt::CaseInsensitive))
        bytes = QByteArray::fromPercentEncoding(bytes);
    else if (!config.trimmed().startsWith(u'{'))
        bytes = QByteArray::fromBase64(bytes.replace('+', '-').replace('/', '_'), QByteArray::Base64UrlEncoding);
    const Result<Json> entry = parseJson(bytes);
    return entry ? yamlOfJson(*entry) : YamlValue();
}

QString agentOfLink(const QUrl &link)
{
    for (const char *agent : {"hermes", "vscode", "cursor"}) {
        if (link.scheme().startsWith(agent) || link.host().split(u'.').contains(agent))
            return agent;
    }
    return {};
}

} // namespace

bool isInstallLink(const QString &text)
{
    static const QRegularExpression link(
        R"(^((?!https?:)[a-z][a-z-]+:(//|mcp/)|https://((insiders\.)?vscode\.dev/redirect|(www\.)?cursor\.com/([\w-]+/)?install-mcp)"
        R"(|[^?\s]*(install|/add|/deeplink)[^/?\s]*\?(\S*&)?(config|cmd)=)))");
    return text.contains(link);
}

Result<Snippet> readInstallLink(const QString &text)
{
    QUrl link(QString(text).replace("&amp;", "&"));
    if (const QUrlQuery query(link); link.path() == "/redirect" && query.hasQueryItem("url"))
        link = QUrl(query.queryItemValue("url", QUrl::FullyDecoded));
    const QUrlQuery query(link);
    YamlValue entry =
        decodedEntry(query.hasQueryItem("config") ? query.queryItemValue("config", QUrl::FullyDecoded)
                                                  : QUrl::fromPercentEncoding(link.query(QUrl::FullyEncoded).toUtf8()));
    if (!entry.isMap() || !(link.host() + link.path()).contains(QRegularExpression("install|add")))
        return Error{ErrorKind::BadInput,
                     Message::tr("This link contains no readable server config. Copy the full link again.")};
    const QString name = query.queryItemValue("name", QUrl::FullyDecoded);
    // Some links wrap the entry in its name.
    if (entry.keys().size() == 1 && entry.items().first().isMap())
        return Snippet{.document = entry, .agent = agentOfLink(link)};
    if (!name.isEmpty())
        entry.set("name", YamlValue::text(name));
    return Snippet{.document = entry, .agent = agentOfLink(link), .isOneEntry = true};
}

} // namespace patchbay
