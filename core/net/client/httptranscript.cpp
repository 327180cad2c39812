#include "core/net/client/httptranscript.h"

#include "core/base/json.h"
#include "core/base/secrets.h"
#include "core/net/http/formencoding.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QByteArray headerLines(const HttpHeaders &headers)
{
    static const QByteArrayList harmless{
        "accept", "content-type", "date", "mcp-method", "mcp-name", "mcp-protocol-version", "www-authenticate"};
    QByteArray lines;
    for (const auto &[name, value] : headers) {
        const QByteArray key = name.toLower();
        const QString label = key == "mcp-session-id" ? "secret" : name;
        lines += '\n' + name + ": " + (harmless.contains(key) ? value : maskSecrets(label, value).toUtf8());
    }
    return lines;
}

/// A provider may send a secret under any name, so only the values of fields that are known to be harmless show.
QByteArray maskedFields(const QByteArray &body)
{
    static const QRegularExpression harmless(
        "^(application_type|client_(id|id_issued_at|name|secret_expires_at)|error(_description|_uri)?|expires_in|grant_types?|interval"
        "|redirect_uris?|resource|response_types|scope|token_(endpoint_auth_method|type|type_hint)|verification_ur[il])$");
    static const QRegularExpression fieldName("^[a-z_]{1,40}$");

    const Json given = fieldsIn(body);
    Json shown = Json::object();
    for (const auto &[key, value] : given.items()) {
        if (const QString name = QString::fromStdString(key); name.contains(fieldName))
            shown[key] = name.contains(harmless) ? value : Json(secretMask.toString());
    }
    return dumpJson(shown);
}

} // namespace

QString requestLine(const HttpRequest &request)
{
    return QString::fromLatin1(request.method) + u' ' + maskSecrets({}, request.url.toString(QUrl::FullyEncoded));
}

QByteArray transcriptOf(const HttpRequest &request)
{
    const bool showsBody = request.isSignIn && !request.body.isEmpty();
    return requestLine(request).toUtf8() + headerLines(request.headers)
           + (showsBody ? "\n\n" + maskedFields(request.body) : QByteArray());
}

QByteArray transcriptOf(const HttpHead &head, const QByteArray &body, const HttpRequest &request)
{
    const bool mayHoldTokens = request.isSignIn && request.method != "GET" && (head.isSuccess() || parseJson(body));
    const QByteArray status = QByteArray::number(head.status) + ' ' + head.reason.toUtf8();
    return status + headerLines(head.headers)
           + (body.isEmpty() ? body : "\n\n" + (mayHoldTokens ? maskedFields(body) : body));
}

} // namespace patchbay
