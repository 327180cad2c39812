#include "core/connect/tomloutline.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/yaml/textlines.h"

#include <toml++/toml.h>

#include <sstream>

namespace patchbay {
namespace {

YamlValue meaningOfToml(const toml::node &node)
{
    YamlValue value;
    QList<YamlValue> items;
    if (const toml::table *table = node.as_table()) {
        QStringList keys;
        for (const auto &[key, child] : *table) {
            keys.append(decodedValue(key.str()));
            items.append(meaningOfToml(child));
        }
        value = YamlValue::map(keys, items);
    } else if (const toml::array *array = node.as_array()) {
        for (const toml::node &child : *array)
            items.append(meaningOfToml(child));
        value = YamlValue::list(items);
    } else if (const auto *string = node.as_string()) {
        value = YamlValue::text(decodedValue(string->get()));
    } else {
        std::ostringstream text;
        text << toml::toml_formatter(node, toml::format_flags::relaxed_float_precision);
        value = YamlValue::plain(QString::fromStdString(text.str()));
    }
    value.setLine(int(node.source().begin.line));
    return value;
}

/// The library's own description may quote a value.
Message causeOfTomlError(const toml::parse_error &error, const QByteArray &text)
{
    if (error.description().find("cannot redefine") != std::string_view::npos)
        return Message::tr("this key or table is already defined. Remove or rename one of them.");
    qsizetype start = 0;
    for (toml::source_index number = 1; number < error.source().begin.line; ++number)
        start = text.indexOf('\n', start) + 1;
    const QByteArray line = text.mid(start, text.indexOf('\n', start) - start).trimmed();
    if (line.contains('\r'))
        return Message::tr("TOML does not allow CR alone as a line break. Save the file with LF or CRLF.");
    if (line.startsWith("```"))
        return Message::tr("“```” belongs to the page that this was copied from. Remove the line.");
    if (line.contains("\u00A0"))
        return Message::tr("this line holds a no-break space. Type ordinary spaces instead.");
    return Message::tr("this is not valid TOML. Check the quotes and the brackets.");
}

Result<YamlValue> readToml(const QByteArray &text)
{
    try {
        return meaningOfToml(toml::parse(std::string_view(text.constData(), text.size())));
    } catch (const toml::parse_error &error) {
        return errorOnLine(error.source().begin.line, causeOfTomlError(error, text));
    }
}

/// Takes any text, and is right about valid TOML. It runs first, because toml++ does not limit the parts of a key.
class TomlOutliner
{
public:
    explicit TomlOutliner(const QByteArray &text)
        : m_text(text)
        , m_lines(text)
        , m_at(contentStartOf(text))
    {}

    Result<std::vector<TextNode>> read()
    {
        std::vector<TextNode> statements;
        QStringList table;
        while (hasMore()) {
            TextNode &statement = statements.emplace_back(TextNode{.begin = m_at});
            if (current() == '[') {
                m_at += m_lines.at(m_at + 1) == '[' ? 2 : 1;
                statement.form = TextNode::Form::Header;
                statement.key = table = readKey(0);
                statement.keyEnd = statement.valueBegin = statement.end = m_at;
            } else {
                readPair(statement, table.size());
                statement.key = table + statement.key;
            }
            if (!m_isTooDeep)
                m_at = m_lines.nextLineStart(m_at);
        }
        if (m_isTooDeep)
            return tooDeepOnLine(lineAt(m_text, m_at), limits::configDepth);
        return statements;
    }

private:
    char current() const { return m_lines.at(m_at); }

    bool hasMore()
    {
        if (!m_isTooDeep)
            m_at = m_lines.nextToken(m_at);
        return !m_isTooDeep && m_at < m_text.size();
    }

    QString readBare(QByteArrayView stops)
    {
        const qsizetype begin = m_at;
        while (m_at < m_text.size() && !stops.contains(current()))
            ++m_at;
        m_at = std::max(begin, m_lines.skipSpacesBackward(m_at));
        return decodedValue(m_text.mid(begin, m_at - begin));
    }

    QString readString()
    {
        const qsizetype begin = m_at;
        const char quote = current();
        const QByteArray mark(m_text.mid(m_at, 3) == QByteArray(3, quote) ? 3 : 1, quote);
        m_at += mark.size();
        while (m_at < m_text.size() && !(current() == quote && m_text.mid(m_at, mark.size()) == mark))
            m_at += quote == '"' && current() == '\\' ? 2 : 1;
        m_at = std::min(m_at + mark.size(), m_text.size());
        // One or two quotes may stand right before the three that end it.
        while (mark.size() == 3 && current() == quote)
            ++m_at;
        const QByteArray literal = m_text.mid(begin, m_at - begin);
        if (mark.size() == 1 && !literal.contains('\\'))
            return decodedValue(literal.mid(1, literal.size() - 2));
        const Result<YamlValue> alone = readToml("text = " + literal);
        return alone ? (*alone)["text"].toText() : QString();
    }

    QStringList readKey(qsizetype depth)
    {
        QStringList key;
        for (;; ++m_at) {
            m_at = m_lines.skipSpaces(m_at);
            key.append(current() == '"' || current() == '\'' ? readString() : readBare(".=]\r\n"));
            m_at = m_lines.skipSpaces(m_at);
            m_isTooDeep |= depth + key.size() > limits::configDepth;
            if (m_isTooDeep || current() != '.')
                return key;
        }
    }

    void readPair(TextNode &pair, qsizetype depth)
    {
        pair.key = readKey(depth);
        pair.keyEnd = m_at;
        if (current() == '=')
            m_at = m_lines.skipSpaces(m_at + 1);
        readValue(pair, depth + pair.key.size());
    }

    void readValue(TextNode &node, qsizetype depth)
    {
        node.valueBegin = m_at;
        m_isTooDeep |= depth > limits::configDepth;
        if (current() == '"' || current() == '\'')
            node.text = readString();
        else if (current() == '{' || current() == '[')
            readCollection(node, depth);
        else
            node.text = readBare(",]}#\r\n");
        node.end = m_at;
    }

    void readCollection(TextNode &node, qsizetype depth)
    {
        node.form = current() == '{' ? TextNode::Form::Map : TextNode::Form::List;
        ++m_at;
        while (hasMore() && current() != '}' && current() != ']') {
            if (current() == ',')
                ++m_at;
            else if (node.form == TextNode::Form::Map)
                readPair(node.children.emplace_back(TextNode{.begin = m_at}), depth);
            else
                readValue(node.children.emplace_back(TextNode{.begin = m_at}), depth + 1);
        }
        ++m_at;
    }

    const QByteArray &m_text;
    const TextLines m_lines;
    qsizetype m_at;
    bool m_isTooDeep = false;
};

} // namespace

Result<TomlDocument> parseToml(const QByteArray &text)
{
    Result<std::vector<TextNode>> statements = TomlOutliner(text).read();
    if (!statements)
        return statements.error();
    const Result<YamlValue> root = readToml(text);
    if (!root)
        return root.error();
    return TomlDocument{*root, std::move(*statements)};
}

} // namespace patchbay
