#include "core/import/snippet.h"

#include "core/base/json.h"
#include "core/config/yaml/yamldocument.h"
#include "core/import/commandsnippet.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <sstream>

namespace patchbay {

namespace {

YamlValue valueOf(const Json &json)
{
    if (json.is_string())
        return YamlValue::text(textOf(json));
    if (json.is_primitive())
        return YamlValue::plain(QString::fromUtf8(dumpJson(json)));
    QList<YamlValue> items;
    YamlValue map = YamlValue::map();
    for (const auto &[key, item] : json.items()) {
        if (json.is_array())
            items.append(valueOf(item));
        else
            map.append(QString::fromStdString(key), valueOf(item));
    }
    return json.is_array() ? YamlValue::list(items) : map;
}

/// Turns each match of `pattern` that is outside a JSON string into spaces, so that positions stay as they were.
QString blanked(QString text, const QString &pattern)
{
    const QRegularExpression outsideStrings(R"("(?:[^"\\\n]++|\\.)*+"(*SKIP)(*FAIL)|)" + pattern);
    for (const QRegularExpressionMatch &match : outsideStrings.globalMatch(QString(text)))
        text.replace(match.capturedStart(), match.capturedLength(),
                     match.captured().replace(QRegularExpression("[^\n]"), " "));
    return text;
}

Result<YamlValue> fromJson(const QString &text)
{
    QString strict = blanked(text, R"(//[^\n]*+|/\*(?s:.*?)\*/)");
    if (!strict.trimmed().startsWith(u'{')) // READMEs often show only the part that goes inside.
        strict = u'{' + strict + u'}';
    const Result<Json> json = parseJson(blanked(strict, R"(,(?=\s*+[}\]]))").toUtf8());
    if (json)
        return valueOf(*json);
    const Message advice = text.contains(QRegularExpression("[“”]"))
                               ? Message::tr("It has curly quotes. Replace them with straight ones.")
                               : Message::tr("Check that all of it was copied, and remove any “...”.");
    return Error{ErrorKind::BadInput, Message::tr("%1 %2").arg(json.error().message).arg(advice)};
}

Result<YamlValue> fromToml(const QString &text)
{
    std::ostringstream json;
    try {
        json << toml::json_formatter(toml::parse(text.toStdString()));
    } catch (const toml::parse_error &error) {
        return Error{ErrorKind::BadInput,
                     Message::tr("It is not valid TOML, on line %1. Check that all of it was copied.")
                         .arg(qint64(error.source().begin.line))};
    }
    return fromJson(QString::fromStdString(json.str()));
}

Result<YamlValue> fromInstallLink(const QUrl &link)
{
    const QUrlQuery query(link);
    const QByteArray config =
        query.queryItemValue("config", QUrl::FullyDecoded).toLatin1().replace('+', '-').replace('/', '_');
    const Result<Json> entry = parseJson(QByteArray::fromBase64(config, QByteArray::Base64UrlEncoding));
    if (link.host() + link.path() != "mcp/install" || !entry || !entry->is_object())
        return Error{ErrorKind::BadInput,
                     Message::tr("This link holds no readable entry. Copy the whole of it again.")};
    const QString name = query.queryItemValue("name", QUrl::FullyDecoded);
    return valueOf(name.isEmpty() ? *entry : Json{{name.toStdString(), *entry}});
}

Result<YamlValue> fromCommand(const QString &text)
{
    const Result<QStringList> words = shellWords(text);
    if (!words)
        return words.error();
    if (words->mid(0, 3) != QStringList{"claude", "mcp", "add-json"}) {
        const Result<Json> entry = entryForCommand(*words);
        return entry ? Result<YamlValue>(valueOf(*entry)) : entry.error();
    }
    const qsizetype at =
        std::ranges::find_if(*words, [](const QString &word) { return word.trimmed().startsWith(u'{'); })
        - words->begin();
    return fromJson(QString::fromUtf8(dumpJson(words->value(at - 1))) + u':' + words->value(at));
}

} // namespace

Result<YamlValue> parseSnippet(const QString &text)
{
    const auto pattern = [](const char *source) {
        return QRegularExpression(source, QRegularExpression::MultilineOption);
    };
    const QString body = QString(text)
                             .remove(QChar::ByteOrderMark)
                             .replace(QChar::Nbsp, u' ')
                             .replace(pattern("\r\n?"), "\n")
                             .remove(pattern(R"(^\h*```.*$)"));
    const QString first = pattern(R"(^\h*+(?!#|---)\S.*$)").match(body).captured().trimmed();
    if (first.isEmpty())
        return YamlValue();
    if (first.startsWith("hermes://"))
        return fromInstallLink(QUrl(first));
    if (first.contains(pattern(R"(^([{“]|//|/\*|"[^"]*"\s*:))")))
        return fromJson(body);
    if (first.contains(pattern(R"(^(\[[\w"']|[\w.-]+\h+=|[a-z_.]+=))")))
        return fromToml(body);
    if (!first.contains(pattern(R"(^(- )?[^\s:]+:(\s|$))")))
        return fromCommand(body);
    const Result<YamlDocument> document = parseYaml(body.toUtf8());
    return document ? Result<YamlValue>(document->root.value) : Error{ErrorKind::BadInput, document.error().message};
}

} // namespace patchbay
