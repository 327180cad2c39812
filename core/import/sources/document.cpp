#include "core/import/sources/document.h"

#include "core/base/limits.h"
#include "core/config/yaml/yamldocument.h"
#include "core/storage/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <sstream>

namespace patchbay {

namespace {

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
        return yamlOfJson(*json);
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

} // namespace

Result<YamlValue> parseDocument(const QString &text, DocumentSyntax syntax)
{
    const QString body = QString(text).replace(QRegularExpression("\r\n?"), "\n");
    if (syntax == DocumentSyntax::Json)
        return fromJson(body);
    if (syntax == DocumentSyntax::Toml)
        return fromToml(body);
    const Result<YamlDocument> document = parseYaml(body.toUtf8());
    return document ? Result<YamlValue>(document->root.value) : Error{ErrorKind::BadInput, document.error().message};
}

std::optional<DocumentSyntax> syntaxOfFile(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "toml")
        return DocumentSyntax::Toml;
    if (extension == "yaml" || extension == "yml")
        return DocumentSyntax::Yaml;
    return extension.startsWith("json") ? std::optional(DocumentSyntax::Json) : std::nullopt;
}

Result<YamlValue> readDocument(const QString &path)
{
    if (!QFileInfo::exists(path))
        return YamlValue();
    const Result<FileContent> content = readFile(path, limits::messageBytes);
    if (!content)
        return content.error();
    const Result<YamlValue> document = parseDocument(QTextStream(content->value_or(QByteArray())).readAll(),
                                                     syntaxOfFile(path).value_or(DocumentSyntax::Json));
    return document ? document
                    : Error{document.error().kind, Message::tr("%1: %2").arg(path).arg(document.error().message)};
}

YamlValue yamlOfJson(const Json &json)
{
    if (json.is_string())
        return YamlValue::text(textOf(json));
    if (json.is_primitive())
        return YamlValue::plain(QString::fromUtf8(dumpJson(json)));
    QList<YamlValue> items;
    YamlValue map = YamlValue::map();
    for (const auto &[key, item] : json.items()) {
        if (json.is_array())
            items.append(yamlOfJson(item));
        else
            map.append(QString::fromStdString(key), yamlOfJson(item));
    }
    return json.is_array() ? YamlValue::list(items) : map;
}

QStringList textsIn(const YamlValue &value)
{
    QStringList texts;
    for (const YamlValue &item : value.isList() ? value.items() : QList{value})
        texts.append(item.toText());
    texts.removeAll(QString());
    return texts;
}

YamlValue listOfTexts(const QStringList &texts)
{
    QList<YamlValue> items;
    for (const QString &text : texts)
        items.append(YamlValue::text(text));
    return YamlValue::list(items);
}

} // namespace patchbay
