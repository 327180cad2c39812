#include "core/connect/configtext.h"
#include "core/connect/splicer.h"
#include "core/connect/tomloutline.h"

#include <QHash>
#include <QRegularExpression>

namespace patchbay {
namespace {

using Statements = std::vector<TextNode>;

bool isHeader(const TextNode &statement)
{
    return statement.form == TextNode::Form::Header;
}

bool leadsThrough(const QStringList &path, const QStringList &start)
{
    return path.size() >= start.size() && std::equal(start.begin(), start.end(), path.begin());
}

bool belongsTo(const TextNode &statement, const QStringList &map, const QStringList &keys)
{
    return statement.key.size() > map.size() && leadsThrough(statement.key, map)
           && keys.contains(statement.key[map.size()]);
}

QByteArray tomlKey(const QStringList &path)
{
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    QByteArrayList parts;
    for (const QString &part : path)
        parts.append(bare.match(part).hasMatch() ? part.toUtf8() : scalarLiteral(YamlValue::text(part)));
    return parts.join('.');
}

QByteArray tomlLiteral(const YamlValue &value)
{
    if (value.isScalar())
        return scalarLiteral(value);
    QByteArrayList items;
    for (qsizetype i = 0; i < value.items().size(); ++i)
        items += (value.isMap() ? tomlKey({value.keys()[i]}) + " = " : QByteArray()) + tomlLiteral(value.items()[i]);
    if (value.isList())
        return '[' + items.join(", ") + ']';
    return items.isEmpty() ? "{}" : "{ " + items.join(", ") + " }";
}

/// The deepest pair on the way to a path, in inline tables too.
struct NearestPair
{
    const TextNode *pair = nullptr;
    QStringList rest{}; ///< Of the path, below that pair.
};

NearestPair nearestPair(const Statements &pairs, const QStringList &path)
{
    for (const TextNode &pair : pairs) {
        if (isHeader(pair) || pair.key.isEmpty() || !leadsThrough(path, pair.key))
            continue;
        const QStringList rest = path.sliced(pair.key.size());
        const NearestPair deeper = nearestPair(pair.children, rest);
        return deeper.pair ? deeper : NearestPair{&pair, rest};
    }
    return {};
}

/// The last statement of the table that the statement at `index` is in. -1 stands before the first.
qsizetype lastOfTable(const Statements &statements, qsizetype index)
{
    while (index + 1 < std::ssize(statements) && !isHeader(statements[index + 1]))
        ++index;
    return index;
}

qsizetype lineAfter(const Splicer &text, const Statements &statements, qsizetype index)
{
    return index < 0 ? contentStartOf(text.slice(0, 3)) : text.nextLineStart(statements[index].end);
}

/// The lines that go and come as one: a pair, or a whole table with a blank line above it.
struct TomlBlock
{
    qsizetype last = 0; ///< The index of its last statement.
    qsizetype begin = 0;
    qsizetype end = 0;

    static TomlBlock at(const Splicer &text, const Statements &statements, qsizetype index)
    {
        const bool isTable = isHeader(statements[index]);
        const qsizetype last = isTable ? lastOfTable(statements, index) : index;
        qsizetype begin = text.lineStart(statements[index].begin);
        if (isTable && begin > lineAfter(text, statements, index - 1)) {
            const qsizetype above = text.lineStart(begin - (text.slice(begin - 2, begin) == "\r\n" ? 2 : 1));
            begin = text.isBlankLine(above) ? above : begin;
        }
        return {last, begin, lineAfter(text, statements, last)};
    }
};

class TomlConfig final : public ConfigText
{
public:
    TextNode outline() const override { return {.form = TextNode::Form::Map, .children = m_statements}; }

private:
    Result<YamlValue> read(const QByteArray &text) override
    {
        Result<TomlDocument> document = parseToml(text);
        if (!document)
            return document.error();
        m_statements = std::move(document->statements);
        return document->root;
    }

    Result<QByteArray> textWith(const QStringList &path, const YamlValue &wanted, const YamlValue &) const override
    {
        Splicer splicer(text());
        const auto [pair, rest] = nearestPair(m_statements, path);
        if (pair && rest.isEmpty()) {
            splicer.replace(pair->valueBegin, pair->end, tomlLiteral(wanted));
        } else if (pair) {
            splicer.insertItems(*pair, {{std::ssize(pair->children), {{tomlKey(rest) + " = " + tomlLiteral(wanted)}}}},
                                {});
        } else if (!addPair(splicer, path, wanted)) {
            addTable(splicer, path, wanted);
        }
        return splicer.result();
    }

    /// After the last pair of the same map. False if the value is better written as a table.
    bool addPair(Splicer &splicer, const QStringList &path, const YamlValue &wanted) const
    {
        const QStringList map = path.first(path.size() - 1);
        const TextNode *previous = nullptr;
        qsizetype depth = 0;
        qsizetype tableDepth = 0;
        for (const TextNode &statement : m_statements) {
            if (isHeader(statement))
                tableDepth = statement.key.size();
            if (tableDepth <= map.size() && leadsThrough(statement.key, map)) {
                previous = &statement;
                depth = tableDepth;
            }
        }
        if (!previous || (wanted.isMap() && (isHeader(*previous) || map.isEmpty())))
            return false;
        splicer.insertLines(splicer.nextLineStart(previous->end),
                            {splicer.indentOf(previous->begin) + tomlKey(path.sliced(depth)) + equalsSign(splicer)
                             + tomlLiteral(wanted)});
        return true;
    }

    /// After the last table of the same map, and indented like it.
    void addTable(Splicer &splicer, QStringList path, YamlValue table) const
    {
        while (table.keys().size() == 1 && table.items().first().isMap()) {
            path.append(table.keys().first());
            table = table[path.last()];
        }
        qsizetype position = splicer.size();
        QByteArray headerIndent;
        QByteArray pairIndent;
        for (qsizetype i = 0; i < std::ssize(m_statements); ++i) {
            const TextNode &header = m_statements[i];
            if (!isHeader(header) || header.key.first() != path.first())
                continue;
            const qsizetype last = lastOfTable(m_statements, i);
            position = pastOwnComments(splicer, lineAfter(splicer, m_statements, last));
            if (header.key.size() == path.size()) {
                headerIndent = splicer.indentOf(header.begin);
                pairIndent = splicer.indentOf(m_statements[last].begin);
            }
        }
        QByteArrayList lines{headerIndent + '[' + tomlKey(path) + ']'};
        if (position > contentStartOf(text()))
            lines.prepend({});
        const QByteArray equals = equalsSign(splicer);
        for (qsizetype i = 0; i < table.keys().size(); ++i)
            lines.append(pairIndent + tomlKey({table.keys()[i]}) + equals + tomlLiteral(table.items()[i]));
        splicer.insertLines(position, lines);
    }

    /// Comments right below a table are its own, unless they also stand right above the next.
    static qsizetype pastOwnComments(const Splicer &splicer, qsizetype position)
    {
        qsizetype end = position;
        while (splicer.at(splicer.skipSpaces(end)) == '#')
            end = splicer.nextLineStart(end);
        return end == splicer.size() || splicer.isBlankLine(end) ? end : position;
    }

    QByteArray equalsSign(const Splicer &splicer) const
    {
        const auto pair = std::ranges::find_if_not(m_statements, isHeader);
        return pair != m_statements.end() && splicer.slice(pair->keyEnd, pair->valueBegin) == "=" ? "=" : " = ";
    }

    Result<QByteArray> textWithout(const QStringList &map, const QStringList &keys, const YamlValue &) const override
    {
        Splicer splicer(text());
        if (const NearestPair nearest = nearestPair(m_statements, map); nearest.pair) {
            splicer.removeItems(*nearest.pair,
                                [&](const TextNode &item) { return belongsTo(item, nearest.rest, keys); });
            return splicer.result();
        }
        for (qsizetype i = 0; i < std::ssize(m_statements); ++i) {
            if (belongsTo(m_statements[i], map, keys)) {
                const TomlBlock block = TomlBlock::at(splicer, m_statements, i);
                splicer.erase(block.begin, block.end);
                i = block.last;
            }
        }
        return splicer.result();
    }

    QByteArray textWithCopies(const QStringList &map, const QStringList &keys, const ConfigText &from) const override
    {
        Splicer splicer(text());
        const Splicer source(from.text());
        const Statements statements = from.outline().children;
        const TextNode *inlineTarget = nearestPair(m_statements, map).pair;
        const TextNode *inlineSource = nearestPair(statements, map).pair;
        if (inlineTarget && inlineSource) {
            splicer.insertItems(*inlineTarget, splicer.piecesFor(*inlineTarget, source, *inlineSource, keys, {}), {});
            return splicer.result();
        }

        QHash<QStringList, qsizetype> indexes;
        for (qsizetype i = 0; i < std::ssize(m_statements); ++i)
            indexes.insert(m_statements[i].key, i);
        QHash<qsizetype, qsizetype> positions; // How far the lines after each statement have been passed.
        qsizetype previous = -1;
        for (qsizetype i = 0; i < std::ssize(statements); ++i) {
            if (!belongsTo(statements[i], map, keys)) {
                previous = indexes.value(statements[i].key, previous);
                continue;
            }
            const TomlBlock block = TomlBlock::at(source, statements, i);
            const qsizetype anchor = isHeader(statements[i]) ? lastOfTable(m_statements, previous) : previous;
            const qsizetype position =
                splicer.passLead(positions.value(anchor, lineAfter(splicer, m_statements, anchor)),
                                 source.linesIn(lineAfter(source, statements, i - 1), block.begin));
            splicer.insertLines(position, source.linesIn(block.begin, block.end));
            positions.insert(anchor, position);
            i = block.last;
        }
        return splicer.result();
    }

    Statements m_statements;
};

} // namespace

ConfigText::Pointer makeTomlConfig()
{
    return std::make_unique<TomlConfig>();
}

} // namespace patchbay
