#include "core/net/client/proxychoice.h"

#include "core/net/http/httptypes.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

bool matches(const QUrl &url, QString item)
{
    static const QRegularExpression withPort(R"(^(\[.*\]|[^:]*):(\d+)$)");
    static const QRegularExpression decoration(R"(^\*?\.|\.$|[\[\]])");
    if (const QRegularExpressionMatch match = withPort.match(item); match.hasMatch()) {
        if (match.captured(2).toInt() != url.port(url.scheme() == "https" ? 443 : 80))
            return false;
        item = match.captured(1);
    }
    item.remove(decoration);
    if (item == u'*')
        return true;
    if (const QHostAddress address(url.host()); !address.isNull())
        return item.contains(u'/') ? address.isInSubnet(QHostAddress::parseSubnet(item))
                                   : address == QHostAddress(item);
    const QString host = url.host(QUrl::FullyEncoded).remove(decoration);
    return (u'.' + host).endsWith(u'.' + QString::fromLatin1(QUrl::toAce(item)), Qt::CaseInsensitive)
           || (u'.' + host).endsWith(u'.' + item, Qt::CaseInsensitive);
}

ProxyChoice through(const QNetworkProxy &proxy, const Message &source)
{
    const Message proxyChoice = proxy.type() == QNetworkProxy::Socks5Proxy
                                    ? Message::tr("Through the SOCKS5 proxy %1:%2, from %3")
                                    : Message::tr("Through the proxy %1:%2, from %3");
    return {proxy, proxyChoice.arg(proxy.hostName()).arg(proxy.port()).arg(source)};
}

Result<ProxyChoice> proxyIn(const QString &variable, const QString &value)
{
    const QUrl url(value.contains("://") ? value : "http://" + value);
    const bool isSocks = QStringList{"socks", "socks5", "socks5h"}.contains(url.scheme());
    if (!url.isValid() || url.host().isEmpty() || (!isSocks && url.scheme() != "http")) {
        const Message cause = Message::tr(
            "%1 is no proxy that Patchbay can use. Write http://HOST:PORT or socks5://HOST:PORT, with special characters in a password percent-encoded.");
        return Error{ErrorKind::InvalidEntry, cause.arg(variable)};
    }
    return through({isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                    quint16(url.port(isSocks ? 1080 : 80)), url.userName(), url.password()},
                   Message::verbatim(variable));
}

} // namespace

bool isBypassed(const QUrl &url, const QString &list)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    return std::ranges::any_of(list.split(separator, Qt::SkipEmptyParts),
                               [&](const QString &item) { return matches(url, item); });
}

Result<ProxyChoice> chooseProxy(const QUrl &url, const ProxySettings &settings)
{
    if (isLoopback(url))
        return ProxyChoice{.description = Message::tr("Direct, on this machine")};
    if (isBypassed(url, settings.bypass))
        return ProxyChoice{.description = Message::tr("Direct, because of NO_PROXY")};
    const bool isHttps = url.scheme() == "https";
    if (const QString &own = isHttps ? settings.https : settings.http; !own.isEmpty())
        return proxyIn(isHttps ? "HTTPS_PROXY" : "HTTP_PROXY", own);
    if (!settings.all.isEmpty())
        return proxyIn("ALL_PROXY", settings.all);

    const QNetworkProxy system = QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(QUrl(originOf(url))))
                                     .value(0, QNetworkProxy::NoProxy);
    if (system.type() == QNetworkProxy::NoProxy || system.type() == QNetworkProxy::DefaultProxy)
        return ProxyChoice{.description = Message::tr("Direct: no proxy is set")};
    return through(system, Message::tr("the system’s settings"));
}

} // namespace patchbay
