#include "core/mcp/protocol/mcpheaders.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {
namespace {

QByteArray encodedValue(const QByteArray &text)
{
    const bool visibleAscii = std::ranges::all_of(text, [](char byte) { return byte >= 0x20 && byte < 0x7F; });
    const bool looksEncoded = text.startsWith("=?base64?") && text.endsWith("?=");
    return visibleAscii && text == text.trimmed() && !looksEncoded ? text : "=?base64?" + text.toBase64() + "?=";
}

/// Nothing if it is not valid Base64.
std::optional<QByteArray> decodedValue(const QByteArray &text)
{
    const QByteArray start = "=?base64?";
    if (text.size() < start.size() + 2 || !text.startsWith(start) || !text.endsWith("?="))
        return text;
    const QByteArray encoded = text.sliced(start.size()).chopped(2);
    const QByteArray decoded = QByteArray::fromBase64(encoded);
    return decoded.toBase64() == encoded ? std::optional(decoded) : std::nullopt;
}

bool isMirrorable(const Json &type)
{
    const auto primitive = [](const Json &name) { return name == "string" || name == "integer" || name == "boolean"; };
    if (!type.is_array())
        return primitive(type);
    return std::ranges::any_of(type, primitive)
           && std::ranges::all_of(type, [&](const Json &name) { return primitive(name) || name == "null"; });
}

class AnnotationSearch
{
public:
    /// `reachable`: every step from the root so far was a `properties` key.
    Status visit(const Json &schema, bool reachable)
    {
        if (!schema.is_structured())
            return Done{};
        for (const auto &[key, value] : schema.items()) {
            Status status = Done{};
            if (key == "x-mcp-header")
                status = add(schema, reachable);
            else if (key == "properties" && value.is_object())
                status = visitProperties(value, reachable);
            else if (key != "default" && key != "const" && key != "enum" && key != "examples") // Those hold data.
                status = visit(value, false);
            if (!status)
                return status;
        }
        return Done{};
    }

    const QList<MirroredArgument> &found() const { return m_found; }

private:
    Status visitProperties(const Json &properties, bool reachable)
    {
        for (const auto &[name, schema] : properties.items()) {
            m_path.push_back(name);
            if (Status status = visit(schema, reachable); !status)
                return status;
            m_path.pop_back();
        }
        return Done{};
    }

    Status add(const Json &schema, bool reachable)
    {
        static const QRegularExpression token(R"(^[\w!#$%&'*+.^`|~-]+\z)");
        const QString name = textOf(member(schema, "x-mcp-header"));
        const QByteArray header = "Mcp-Param-" + name.toLatin1();
        const auto sameHeader = [&](const MirroredArgument &other) {
            return other.header.compare(header, Qt::CaseInsensitive) == 0;
        };
        Message fault;
        if (!token.match(name).hasMatch())
            fault = Message::tr("Its x-mcp-header “%1” is no valid header name.");
        else if (!reachable || m_path.empty())
            fault = Message::tr("Its x-mcp-header “%1” is not on a plain property.");
        else if (!isMirrorable(member(schema, "type")))
            fault = Message::tr("Its x-mcp-header “%1” is not on a string, an integer or a boolean.");
        else if (std::ranges::any_of(m_found, sameHeader))
            fault = Message::tr("Its x-mcp-header “%1” is used twice.");
        if (!fault.isEmpty())
            return Error{ErrorKind::Protocol, fault.arg(excerpt(name, 60))};
        m_found.append({m_path, header});
        return Done{};
    }

    std::vector<std::string> m_path;
    QList<MirroredArgument> m_found;
};

} // namespace

Result<QList<MirroredArgument>> findMirroredArguments(const Json &inputSchema)
{
    AnnotationSearch search;
    if (const Status status = search.visit(inputSchema, true); !status)
        return status.error();
    return search.found();
}

HttpHeaders mirrorArguments(const QList<MirroredArgument> &mirrored, const RawJson &arguments)
{
    HttpHeaders headers;
    for (const auto &[path, header] : mirrored) {
        RawJson value = arguments;
        for (const std::string &key : path)
            value = value[key];
        if (!value.isNull())
            headers.append({header, encodedValue(value.isString() ? value.toString().toUtf8() : value.toByteArray())});
    }
    return headers;
}

Status checkHeader(const HttpHeaders &given, const QByteArray &name, const HttpHeaders &expected)
{
    if (decodedValue(headerValue(given, name)) == decodedValue(headerValue(expected, name)))
        return Done{};
    return Error{ErrorKind::BadInput,
                 Message::tr("The header %1 is missing, or does not match the body.").arg(QString::fromLatin1(name))};
}

HttpHeaders routingHeaders(const std::string &method, const RawObject &params)
{
    HttpHeaders headers{{"Mcp-Method", QByteArray::fromStdString(method)}};
    const char *key = method == "tools/call" || method == "prompts/get" ? "name"
                      : method == "resources/read"                      ? "uri"
                      : method.starts_with("tasks/")                    ? "taskId"
                                                                        : nullptr;
    if (key && params.contains(key))
        headers.append({"Mcp-Name", encodedValue(params[key].toString().toUtf8())});
    return headers;
}

} // namespace patchbay
