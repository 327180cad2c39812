#include "core/config/yaml/yamldocument.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/yaml/textlines.h"

#include <QHash>
#include <QScopeGuard>

#include <yaml.h>

namespace patchbay {
namespace {

using Form = YamlNode::Form;

Error errorAt(qint64 line, const Message &cause, ErrorKind kind = ErrorKind::BrokenConfig)
{
    return {kind, Message::tr("line %1: %2").arg(line).arg(cause)};
}

constexpr auto isAsciiByte = [](char byte) { return (byte & 0x80) == 0; };

QString fromYaml(const yaml_char_t *text)
{
    return text ? QString::fromUtf8(reinterpret_cast<const char *>(text)) : QString();
}

/// Builds the tree from libyaml's events, without recursion, so that the limits hold before anything is deep or large.
class TreeReader
{
public:
    explicit TreeReader(const QByteArray &text)
        : m_text(text)
        , m_start(contentStartOf(text))
        , m_isAscii(std::all_of(text.begin() + m_start, text.end(), isAsciiByte))
        , m_byte(m_start)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const yaml_char_t *>(m_text.constData()) + m_start,
                                     m_text.size() - m_start);
    }
    ~TreeReader() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(TreeReader)

    Result<YamlDocument> read()
    {
        for (;;) {
            yaml_event_t event;
            if (!yaml_parser_parse(&m_parser, &event))
                return syntaxError();
            const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
            if (event.type == YAML_STREAM_END_EVENT)
                return YamlDocument{m_text, std::move(m_root)};
            m_line = int(event.start_mark.line) + 1;
            if (const Status handled = handle(event); !handled)
                return handled.error();
        }
    }

private:
    /// How large a value is once its aliases are spelled out.
    struct Extent
    {
        qsizetype nodes = 1;
        int depth = 0;
    };
    struct Open
    {
        YamlNode node;
        int line = 0;
        qsizetype firstChild = 0; ///< In m_children.
        Extent extent{1, 1};
    };
    struct Anchored
    {
        YamlValue value;
        Extent extent;
    };

    Status handle(const yaml_event_t &event)
    {
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT:
            if (std::exchange(m_hasDocument, true))
                return errorAt(m_line, Message::tr("a second YAML document starts here. Remove the “---”."));
            return Done{};
        case YAML_SCALAR_EVENT:
            return addScalar(event);
        case YAML_ALIAS_EVENT:
            return addAlias(event);
        case YAML_SEQUENCE_START_EVENT: {
            const auto &start = event.data.sequence_start;
            return open(nodeAt(event, start.style == YAML_FLOW_SEQUENCE_STYLE ? Form::FlowList : Form::BlockList,
                               start.anchor));
        }
        case YAML_MAPPING_START_EVENT: {
            const auto &start = event.data.mapping_start;
            return open(
                nodeAt(event, start.style == YAML_FLOW_MAPPING_STYLE ? Form::FlowMap : Form::BlockMap, start.anchor));
        }
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close(event);
        default:
            return Done{};
        }
    }

    YamlNode nodeAt(const yaml_event_t &event, Form form, const yaml_char_t *anchor)
    {
        return {form, byteAt(event.start_mark), byteAt(event.end_mark), fromYaml(anchor)};
    }

    Status addScalar(const yaml_event_t &event)
    {
        const auto &scalar = event.data.scalar;
        const Form form = scalar.style == YAML_PLAIN_SCALAR_STYLE           ? Form::Plain
                          : scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ? Form::SingleQuoted
                          : scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE ? Form::DoubleQuoted
                                                                            : Form::BlockScalar;
        YamlNode node = nodeAt(event, form, scalar.anchor);
        while (form == Form::BlockScalar && QChar::isSpace(m_text[node.end - 1]))
            --node.end;
        const QByteArrayView bytes(scalar.value, qsizetype(scalar.length));
        // An escape can give any character, also in a file of ASCII.
        const bool isAscii = std::ranges::all_of(bytes, isAsciiByte);
        const QString text = isAscii ? QString::fromLatin1(bytes) : decodedValue(bytes);
        const bool typed = form == Form::Plain && fromYaml(scalar.tag) != YAML_STR_TAG;
        node.value = typed ? YamlValue::plain(text) : YamlValue::text(text);
        return add(std::move(node), m_line, {}, 1);
    }

    Status addAlias(const yaml_event_t &event)
    {
        YamlNode node = nodeAt(event, Form::Alias, event.data.alias.anchor);
        const auto target = m_anchors.constFind(node.anchor);
        if (target == m_anchors.cend()) {
            return errorAt(m_line,
                           Message::tr("*%1 refers to no finished anchor. If it is a pattern, put it in quotes.")
                               .arg(node.anchor));
        }
        node.value = target->value;
        return add(std::move(node), m_line, target->extent, target->extent.nodes);
    }

    Status open(YamlNode &&node)
    {
        if (std::ssize(m_open) == limits::configDepth)
            return tooDeep();
        m_anchors.remove(node.anchor);
        m_open.push_back({std::move(node), m_line, std::ssize(m_children)});
        return Done{};
    }

    Status close(const yaml_event_t &event)
    {
        auto [node, line, firstChild, extent] = std::move(m_open.back());
        m_open.pop_back();
        node.children.assign(std::move_iterator(m_children.begin() + firstChild), std::move_iterator(m_children.end()));
        m_children.resize(firstChild);
        // A block collection's end mark lies at the next token, past any comments.
        node.end = node.isFlowCollection() ? byteAt(event.end_mark) : node.children.back().end;
        Result<YamlValue> value = node.isMap() ? mapOf(node) : listOf(node);
        if (!value)
            return value.error();
        node.value = std::move(*value);
        return add(std::move(node), line, extent, 1);
    }

    Status add(YamlNode &&node, int line, Extent extent, qsizetype newNodes)
    {
        m_nodes += newNodes;
        if (m_nodes > limits::configNodes) {
            return errorAt(m_line,
                           Message::tr("the file holds more than the limit of 1,000,000 values, counting aliases."),
                           ErrorKind::OverLimit);
        }
        if (std::ssize(m_open) + extent.depth > limits::configDepth)
            return tooDeep();
        node.value.setLine(line);
        if (!node.anchor.isEmpty() && node.form != Form::Alias)
            m_anchors.insert(node.anchor, {node.value, extent});
        if (m_open.empty()) {
            m_root = std::move(node);
            return Done{};
        }
        Open &parent = m_open.back();
        parent.extent = {parent.extent.nodes + extent.nodes, std::max(parent.extent.depth, extent.depth + 1)};
        m_children.push_back(std::move(node));
        return Done{};
    }

    static Result<YamlValue> listOf(const YamlNode &node)
    {
        QList<YamlValue> items;
        items.reserve(std::ssize(node.children));
        for (const YamlNode &child : node.children)
            items.append(child.value);
        return YamlValue::list(items);
    }

    static Result<YamlValue> mapOf(const YamlNode &node)
    {
        QStringList keys;
        QList<YamlValue> items;
        keys.reserve(std::ssize(node.children) / 2);
        items.reserve(keys.capacity());
        // Most maps have a few keys, for which a search is quicker than a hash.
        constexpr qsizetype maxSearched = 16;
        QHash<QString, qsizetype> hashed;
        const auto indexOf = [&](const QString &key) {
            if (keys.size() <= maxSearched)
                return keys.indexOf(key);
            for (qsizetype i = hashed.size(); i < keys.size(); ++i)
                hashed.insert(keys.at(i), i);
            return hashed.value(key, -1);
        };
        QList<YamlValue> merged;
        for (size_t i = 0; i < node.children.size(); i += 2) {
            const YamlValue &key = node.children[i].value;
            YamlValue value = node.children[i + 1].value;
            value.setLine(key.line());
            if (!key.isScalar())
                return errorAt(key.line(),
                               Message::tr("a key must be text. Put a value that starts with “{” or “[” in quotes."));
            if (node.children[i].isMergeKey()) {
                merged += value.isList() ? value.items() : QList{value};
            } else if (const qsizetype first = indexOf(key.toText()); first >= 0) {
                return errorAt(key.line(),
                               Message::tr("the key “%1” is already on line %2. Remove or rename one of them.")
                                   .arg(key.toText())
                                   .arg(items.at(first).line()));
            } else {
                keys.append(key.toText());
                items.append(std::move(value));
            }
        }
        for (const YamlValue &source : std::as_const(merged)) {
            if (!source.isMap())
                return errorAt(source.line(), Message::tr("“<<” can merge only a map or a list of maps."));
            for (qsizetype i = 0; i < source.keys().size(); ++i) {
                if (indexOf(source.keys()[i]) < 0) {
                    keys.append(source.keys()[i]);
                    items.append(source.items()[i]);
                }
            }
        }
        YamlValue map = YamlValue::map(keys, items);
        if (!merged.isEmpty())
            map.setInherits();
        return map;
    }

    /// libyaml counts code points. Its marks almost always move forward, so walking from the last one is linear.
    qsizetype byteAt(const yaml_mark_t &mark)
    {
        if (m_isAscii)
            return std::min(m_start + qsizetype(mark.index), m_text.size());
        const auto step = [this](int direction) {
            do
                m_byte += direction;
            while (m_byte < m_text.size() && (m_text[m_byte] & 0xC0) == 0x80);
            m_codePoint += direction;
        };
        while (m_codePoint < qsizetype(mark.index) && m_byte < m_text.size())
            step(1);
        while (m_codePoint > qsizetype(mark.index))
            step(-1);
        return m_byte;
    }

    Error tooDeep() const
    {
        return errorAt(m_line,
                       Message::tr("values are nested deeper than the limit of %1 levels.").arg(limits::configDepth),
                       ErrorKind::OverLimit);
    }

    Error syntaxError()
    {
        const QString problem = QString::fromUtf8(m_parser.problem);
        if (m_parser.error == YAML_READER_ERROR) {
            return errorAt(m_text.left(m_start + qsizetype(m_parser.problem_offset)).count('\n') + 1,
                           Message::tr("this is not UTF-8 text (%1). Save the file as UTF-8.").arg(problem));
        }
        const qint64 line = qint64(m_parser.problem_mark.line) + 1;
        const qint64 contextLine = qint64(m_parser.context_mark.line) + 1;
        const QString context = QString::fromUtf8(m_parser.context);
        if (m_text.mid(byteAt(m_parser.problem_mark), 1) == "\t")
            return errorAt(line, Message::tr("YAML does not allow a tab here. Indent with spaces."));
        const QByteArrayList lines = m_text.sliced(m_start).split('\n');
        // A key whose colon is followed by a no-break space is a plain text, which fails only on the next line with
        // content.
        qint64 lineBefore = line - 1;
        while (lineBefore > 1
               && (lines.value(lineBefore - 1).trimmed().isEmpty()
                   || lines.value(lineBefore - 1).trimmed().startsWith('#')))
            --lineBefore;
        if (lines.value(lineBefore - 1).contains(":\u00A0"))
            return errorAt(lineBefore, Message::tr("this line holds a no-break space. Type ordinary spaces instead."));
        for (const qint64 suspect : {contextLine, line}) {
            const QByteArray text = lines.value(suspect - 1).trimmed();
            if (text.startsWith("```"))
                return errorAt(suspect,
                               Message::tr("“```” belongs to the page that this was copied from. Remove the line."));
            if (text.contains("\u00A0"))
                return errorAt(suspect, Message::tr("this line holds a no-break space. Type ordinary spaces instead."));
        }
        if (context.endsWith("an alias"))
            return errorAt(line, Message::tr("a value that starts with “*” must be in quotes."));
        if (context.isEmpty() || contextLine == line)
            return errorAt(line, Message::tr("%1. Check the indentation and the quotes.").arg(problem));
        return errorAt(line, Message::tr("%1, %2 that starts on line %3. Check the indentation and the quotes.")
                                 .arg(problem)
                                 .arg(context)
                                 .arg(contextLine));
    }

    const QByteArray m_text;
    const qsizetype m_start;
    const bool m_isAscii;
    yaml_parser_t m_parser{};
    qsizetype m_byte;
    qsizetype m_codePoint = 0;
    int m_line = 1;
    qsizetype m_nodes = 0;
    bool m_hasDocument = false;
    std::vector<Open> m_open;
    std::vector<YamlNode> m_children; ///< Of all open collections, so that each allocates its own only once.
    QHash<QString, Anchored> m_anchors;
    YamlNode m_root;
};

} // namespace

Result<YamlDocument> parseYaml(const QByteArray &text)
{
    return TreeReader(text).read();
}

} // namespace patchbay
