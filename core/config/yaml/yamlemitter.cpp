#include "core/config/yaml/yamlemitter.h"

#include "core/config/yaml/textlines.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace patchbay {
namespace {

using Form = YamlNode::Form;

/// Text that some YAML 1.1 reader would take for something else, and that yaml-cpp would leave bare.
bool needsQuotes(const QString &text, bool inFlow)
{
    static const QRegularExpression ambiguous(
        R"(^(y|n|yes|no|on|off|true|false|null|~|<<|=|-|)$|^[-+]?\.?\d|^[-+]?\.(inf|nan)$|^[?:]|^---|^\.\.\.|:$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression flowSyntax(R"([,\[\]{}?:#])");
    return text.contains(ambiguous) || (inFlow && text.contains(flowSyntax));
}

QByteArray emitText(const QString &text, Form quotes, bool inFlow)
{
    static const QRegularExpression invisible(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}\x{a0}\x{fffe}\x{ffff}])");
    YAML::Emitter emitter;
    if (text.contains(invisible))
        emitter << YAML::EscapeNonAscii << YAML::DoubleQuoted;
    else if (quotes == Form::SingleQuoted)
        emitter << YAML::SingleQuoted;
    else if (quotes == Form::DoubleQuoted || needsQuotes(text, inFlow))
        emitter << YAML::DoubleQuoted;
    emitter << text.toStdString();
    return {emitter.c_str(), qsizetype(emitter.size())};
}

/// How far the first block collection of this form stands to the right of its key.
std::optional<int> firstIndent(const YamlNode &node, Form form, const TextLines &lines)
{
    if (node.form != Form::BlockMap)
        return std::nullopt;
    for (size_t i = 0; i < node.children.size(); i += 2) {
        const YamlNode &value = node.children[i + 1];
        if (value.form == form)
            return lines.indentAt(value.children.front().begin) - lines.indentAt(node.children[i].begin);
        if (const std::optional<int> deeper = firstIndent(value, form, lines))
            return deeper;
    }
    return std::nullopt;
}

} // namespace

YamlStyle YamlStyle::followedInto(const YamlNode &node, const TextLines &lines) const
{
    YamlStyle style = *this;
    style.inFlow = inFlow || node.isFlowCollection();
    style.mapIndent = std::max(1, firstIndent(node, Form::BlockMap, lines).value_or(mapIndent));
    style.listIndent =
        firstIndent(node, Form::BlockList, lines).value_or(listIndent == mapIndent ? style.mapIndent : listIndent);
    if (node.children.empty())
        return style;
    if (node.isList())
        style.quotes = node.children.back().form;
    if (node.form == Form::FlowMap) {
        // Quoted keys in braces are JSON, where every text is quoted.
        style.keyQuotes = node.children.front().form;
        style.quotes = style.keyQuotes;
    }
    return style;
}

bool fitsOnKeyLine(const YamlValue &value)
{
    return value.items().isEmpty();
}

QByteArray emitKey(const QString &key, const YamlStyle &style)
{
    return emitText(key, style.keyQuotes, style.inFlow);
}

QByteArray emitInline(const YamlValue &value, const YamlStyle &style)
{
    if (value.isNull())
        return "null";
    if (value.kind() == YamlValue::Kind::Text)
        return emitText(value.toText(), style.quotes, style.inFlow);
    if (value.isScalar())
        return value.toText().toUtf8();

    YamlStyle inside = style;
    inside.inFlow = true;
    QByteArrayList parts;
    for (qsizetype i = 0; i < value.items().size(); ++i) {
        const QByteArray label = value.isMap() ? emitKey(value.keys()[i], inside) + ": " : QByteArray();
        parts.append(label + emitInline(value.items()[i], inside));
    }
    return value.isMap() ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

QByteArrayList emitMember(const QString &key, const YamlValue &value, int column, const YamlStyle &style)
{
    const QByteArray label = QByteArray(column, ' ') + emitKey(key, style) + ':';
    if (fitsOnKeyLine(value))
        return {label + ' ' + emitInline(value, style)};
    return QByteArrayList{label} + emitBelowKey(value, column, style);
}

QByteArrayList emitItem(const YamlValue &value, int column, const YamlStyle &style)
{
    return {QByteArray(column, ' ') + "- " + emitInline(value, style)};
}

QByteArrayList emitBelowKey(const YamlValue &value, int keyColumn, const YamlStyle &style)
{
    QByteArrayList lines;
    for (qsizetype i = 0; i < value.items().size(); ++i) {
        lines += value.isMap() ? emitMember(value.keys()[i], value.items()[i], keyColumn + style.mapIndent, style)
                               : emitItem(value.items()[i], keyColumn + style.listIndent, style);
    }
    return lines;
}

QByteArray yamlTextOf(const YamlValue &map)
{
    QByteArray text;
    for (qsizetype i = 0; i < map.keys().size(); ++i)
        text += emitMember(map.keys()[i], map.items()[i], 0, {}).join('\n') + '\n';
    return text;
}

} // namespace patchbay
