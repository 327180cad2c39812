#include "core/net/http/authorizer.h"

#include <QRegularExpression>

namespace patchbay {

Challenge parseChallenge(const QByteArray &header)
{
    // A name with a value is a parameter, and one without starts the next scheme. Some servers do not quote URLs.
    static const QRegularExpression item(R"re(([^\s,="]++)(?:\s*+=\s*+(?:"((?:[^"\\]|\\.)*+)"|([^\s,"]*+)))?)re");
    static const QRegularExpression escape(R"(\\(.))");

    QHash<QString, QString> parameters;
    bool inBearer = true;
    const QString text = QString::fromUtf8(header);
    for (const QRegularExpressionMatch &match : item.globalMatch(text)) {
        const QString name = match.captured(1).toLower();
        if (match.lastCapturedIndex() == 1)
            inBearer = name == "bearer";
        else if (inBearer && !parameters.contains(name))
            parameters.insert(name, match.captured(2).replace(escape, "\\1") + match.captured(3));
    }
    return {parameters["error"], parameters["error_description"], splitScopes(parameters["scope"]),
            parameters["resource_metadata"]};
}

Challenge challengeOf(const HttpHead &head)
{
    return parseChallenge(headerValue(head.headers, "WWW-Authenticate"));
}

bool isAboutCredentials(const HttpHead &head)
{
    return head.status == 401 || (head.status == 403 && challengeOf(head).error == "insufficient_scope");
}

QStringList splitScopes(const QString &scope)
{
    return scope.simplified().split(u' ', Qt::SkipEmptyParts);
}

} // namespace patchbay
