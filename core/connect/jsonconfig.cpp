#include "core/connect/agentconfig.h"
#include "core/connect/configtext.h"
#include "core/connect/jsonoutline.h"
#include "core/connect/splicer.h"

#include <QHash>

namespace patchbay {
namespace {

/// Turns an outline into its meaning. A skipped value is known by its hash.
class JsonMeaning
{
public:
    explicit JsonMeaning(const QByteArray &text)
        : m_text(text)
    {}

    YamlValue of(const TextNode &node)
    {
        m_line += int(m_text.sliced(m_counted, node.begin - m_counted).count('\n'));
        m_counted = node.begin;
        const int line = m_line;
        YamlValue value = withoutLine(node);
        value.setLine(line);
        return value;
    }

private:
    YamlValue withoutLine(const TextNode &node)
    {
        if (node.form == TextNode::Form::Skipped)
            return YamlValue::text(QString::number(qHash(m_text.sliced(node.valueBegin, node.end - node.valueBegin))));
        if (node.form == TextNode::Form::Scalar)
            return m_text[node.valueBegin] == '"' ? YamlValue::text(node.text) : YamlValue::plain(node.text);

        QStringList keys;
        QList<YamlValue> items;
        QHash<QString, qsizetype> indexes;
        for (const TextNode &child : node.children) {
            // Of two members with one key, the last counts.
            if (!child.key.isEmpty() && indexes.contains(child.key.first())) {
                items[indexes[child.key.first()]] = of(child);
                continue;
            }
            indexes.insert(child.key.value(0), items.size());
            keys += child.key;
            items.append(of(child));
        }
        return node.form == TextNode::Form::Map ? YamlValue::map(keys, items) : YamlValue::list(items);
    }

    QByteArrayView m_text;
    qsizetype m_counted = 0;
    int m_line = 1;
};

/// Which of the two an agent takes, and which one its own edits change, differs between agents.
Status checkKeysDiffer(const QByteArray &text, const TextNode *map, const QStringList &only = {})
{
    if (!map || map->form != TextNode::Form::Map)
        return Done{};
    QHash<QString, qsizetype> begins;
    for (const TextNode &member : map->children) {
        const QString &key = member.key.first();
        if (begins.contains(key) && (only.isEmpty() || only.contains(key))) {
            return errorOnLine(lineAt(text, member.begin),
                               Message::tr("the key “%1” is already on line %2. Remove or rename one of them.")
                                   .arg(key)
                                   .arg(lineAt(text, begins[key])));
        }
        begins.insert(key, member.begin);
    }
    return Done{};
}

/// Writes new values as the file writes its own.
struct JsonStyle
{
    Splicer::Layout layout{.step = "  "};
    QByteArray colon = ": ";
    QByteArray lineBreak{};

    static JsonStyle of(const Splicer &text, const TextNode &root)
    {
        JsonStyle style{.lineBreak = text.lineBreak()};
        if (root.children.empty())
            return style;
        const TextNode &first = root.children.front();
        if (const QByteArray colon = text.slice(first.keyEnd, first.valueBegin); colon == ":" || colon == " : ")
            style.colon = colon;
        const bool isTight = root.children.size() > 1 && root.children[1].begin == first.end + 1;
        if (style.colon == ":" || isTight)
            style.layout.comma = ",";
        style.layout.hasTrailingCommas = text.commaAfter(root.children.back()) >= 0;
        if (!text.hasItemsOnLines(root, {}))
            style.layout.step.clear();
        else if (const QByteArray step = text.itemIndent(root, {}); !step.isEmpty())
            style.layout.step = step;
        return style;
    }

    QByteArray member(const QString &key, const YamlValue &value, const std::optional<QByteArray> &indent) const
    {
        return scalarLiteral(YamlValue::text(key)) + colon + literal(value, indent);
    }

    /// On one line if there is no `indent`.
    QByteArray literal(const YamlValue &value, const std::optional<QByteArray> &indent) const
    {
        if (value.isScalar())
            return scalarLiteral(value);
        const bool isOnLines = indent && value.isMap() && !value.items().isEmpty();
        const auto inner = isOnLines ? std::optional<QByteArray>(*indent + layout.step) : std::nullopt;
        QByteArrayList items;
        for (qsizetype i = 0; i < value.items().size(); ++i)
            items += value.isMap() ? member(value.keys()[i], value.items()[i], inner) : literal(value.items()[i], {});
        if (!indent || !inner)
            return (value.isMap() ? '{' : '[') + items.join(layout.comma) + (value.isMap() ? '}' : ']');
        const QByteArray next = lineBreak + *inner;
        return '{' + next + items.join(',' + next) + (layout.hasTrailingCommas ? "," : "") + lineBreak + *indent + '}';
    }
};

class JsonConfig final : public ConfigText
{
public:
    explicit JsonConfig(const KnownAgent &agent)
        : m_serversKey(agent.serversKey)
    {
        m_dialect.allowsComments = agent.syntax == KnownAgent::Syntax::JsonWithComments;
        // These two take the comments out, and then read strict JSON.
        m_dialect.allowsTrailingCommas = m_dialect.allowsComments && agent.format != KnownAgent::Format::Gemini
                                         && agent.format != KnownAgent::Format::Qwen;
        m_dialect.openedKeys = QStringList{agent.serversKey, "mcp"};
    }

    TextNode outline() const override { return m_outline; }

    bool holdsComment(const QStringList &map) const override
    {
        return Splicer(text()).hasCommentBetweenItems(*m_outline.find(map));
    }

private:
    Result<YamlValue> read(const QByteArray &text) override
    {
        QList<QByteArrayView> known;
        for (const TextNode &member : m_outline.children) {
            if (member.form == TextNode::Form::Skipped)
                known.append(QByteArrayView(m_outlined).sliced(member.valueBegin, member.end - member.valueBegin));
        }
        Result<TextNode> root = outlineJson(text, m_dialect, known);
        if (!root)
            return root.error();
        for (const Status &checked :
             {checkKeysDiffer(text, &*root, m_dialect.openedKeys), checkKeysDiffer(text, root->find({"mcp"})),
              checkKeysDiffer(text, root->find({m_serversKey})),
              checkKeysDiffer(text, root->find({m_serversKey, ownEntryName}))}) {
            if (!checked)
                return checked.error();
        }
        m_outline = std::move(*root);
        m_outline.begin = m_outline.valueBegin;
        m_outlined = text;
        return m_outline.end == 0 ? YamlValue::map() : JsonMeaning(text).of(m_outline);
    }

    Result<QByteArray> textWith(const QStringList &path, const YamlValue &wanted, const YamlValue &root) const override
    {
        Splicer splicer(text());
        const JsonStyle style = JsonStyle::of(splicer, m_outline);
        if (m_outline.end == 0) {
            splicer.insertLines(splicer.size(), {style.literal(root, "")});
            return splicer.result();
        }
        const TextNode &map = *m_outline.find(path.first(path.size() - 1));
        const auto indent = splicer.hasItemsOnLines(map, style.layout)
                                ? std::optional(splicer.itemIndent(map, style.layout))
                                : std::nullopt;
        const TextNode *old = map.find({path.last()});
        if (!old) {
            splicer.insertItems(map, {{std::ssize(map.children), {{style.member(path.last(), wanted, indent)}}}},
                                style.layout);
        } else if (!changeOneItem(splicer, *old, value(path).items(), wanted, style)) {
            splicer.replace(old->valueBegin, old->end, style.literal(wanted, indent));
        }
        return splicer.result();
    }

    /// False unless the list gains or loses exactly one item.
    static bool changeOneItem(Splicer &splicer, const TextNode &list, const QList<YamlValue> &old,
                              const YamlValue &wanted, const JsonStyle &style)
    {
        if (list.form != TextNode::Form::List || !wanted.isList())
            return false;
        const QList<YamlValue> &items = wanted.items();
        const qsizetype index = std::ranges::mismatch(old, items).in1 - old.begin();
        if (index < items.size() && items.mid(index + 1) == old.mid(index)) {
            splicer.insertItems(list, {{index, {{style.literal(items[index], {})}}}}, {.comma = style.layout.comma});
            return true;
        }
        if (index == old.size() || old.mid(index + 1) != items.mid(index))
            return false;
        splicer.removeItems(list, [&](const TextNode &item) { return &item == &list.children[index]; });
        return true;
    }

    Result<QByteArray> textWithout(const QStringList &map, const QStringList &keys, const YamlValue &) const override
    {
        Splicer splicer(text());
        splicer.removeItems(*m_outline.find(map),
                            [&](const TextNode &item) { return keys.contains(item.key.first()); });
        return splicer.result();
    }

    QByteArray textWithCopies(const QStringList &map, const QStringList &keys, const ConfigText &from) const override
    {
        Splicer splicer(text());
        const Splicer::Layout layout = JsonStyle::of(splicer, m_outline).layout;
        const TextNode &target = *m_outline.find(map);
        const TextNode source = from.outline();
        splicer.insertItems(target,
                            splicer.piecesFor(target, Splicer(from.text()), *source.find(map), keys,
                                              splicer.itemIndent(target, layout)),
                            layout);
        return splicer.result();
    }

    QString m_serversKey;
    JsonDialect m_dialect;
    QByteArray m_outlined;
    TextNode m_outline;
};

} // namespace

ConfigText::Pointer makeJsonConfig(const KnownAgent &agent)
{
    return std::make_unique<JsonConfig>(agent);
}

} // namespace patchbay
