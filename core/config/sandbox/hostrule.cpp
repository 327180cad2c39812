#include "core/config/sandbox/hostrule.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

QString withBrackets(const QString &host)
{
    return host.contains(u':') ? u'[' + host + u']' : host;
}

} // namespace

Result<HostRule> HostRule::parse(const QString &text)
{
    static const QRegularExpression name(R"(^([a-z0-9_-]{1,63}\.)*[a-z0-9_-]*[a-z_][a-z0-9_-]*\z)");
    static const QRegularExpression parts(R"(^(?:(\w+)://)?(\*\.)?([^/?#]*)(.*)\z)");
    const QRegularExpressionMatch match = parts.match(text.trimmed());
    const bool isWildcard = match.hasCaptured(2);
    const QUrl url("//" + match.captured(3), QUrl::StrictMode);
    if (!url.userInfo().isEmpty() || text.contains(u'@'))
        return Error{ErrorKind::BadInput, Message::tr("Give the host without a user name or a password.")};
    if (match.captured(3) == u'*') {
        return Error{ErrorKind::BadInput,
                     Message::tr("“*” is not a host. To allow every host, choose “Any host” (--any-host).")};
    }

    HostRule rule;
    rule.m_host = url.host(QUrl::FullyEncoded);
    if (rule.m_host.endsWith(u'.'))
        rule.m_host.chop(1);
    rule.m_port = quint16(url.port(0));
    // Without a scheme, what follows a slash is more likely the length of a subnet than a path.
    const bool hasStrayTail = !match.hasCaptured(1) && match.captured(4).size() > 1;
    const bool isHost = rule.isAddress() ? !isWildcard && rule.m_host != "0.0.0.0" && rule.m_host != "::"
                                         : rule.m_host.contains(name) && rule.m_host.size() <= 253;
    if (!url.isValid() || !isHost || url.port() == 0 || hasStrayTail) {
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "“%1” is not a valid host or port. Write it like api.example.com, *.example.com or 127.0.0.1:5432.")
                .arg(excerpt(text, 80))};
    }
    if (isWildcard)
        rule.m_host.prepend("*.");
    return rule;
}

bool HostRule::isAddress() const
{
    // QUrl has put an address into its usual form.
    static const QRegularExpression address(R"(^((25[0-5]|2[0-4]\d|1?\d?\d)(\.|\z)){4}\z|:)");
    return m_host.contains(address);
}

QList<quint16> HostRule::ports() const
{
    return m_port == 0 ? webPorts : QList{m_port};
}

bool HostRule::matches(const QString &host) const
{
    return isWildcard() ? host.endsWith(QStringView(m_host).sliced(1)) : host == m_host;
}

QString HostRule::toString() const
{
    return withBrackets(m_host) + (m_port == 0 ? QString() : u':' + QString::number(m_port));
}

QString hostRuleFor(const QString &host, quint16 port)
{
    const Result<HostRule> alone = HostRule::parse(withBrackets(host));
    const bool isWebSite = alone && !alone->isAddress() && webPorts.contains(port);
    return isWebSite ? host : withBrackets(host) + u':' + QString::number(port);
}

} // namespace patchbay
