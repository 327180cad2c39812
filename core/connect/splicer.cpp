#include "core/connect/splicer.h"

#include "core/base/bytes/jsonscanner.h"

#include <QHash>
#include <QSet>

namespace patchbay {

Splicer::Splicer(const QByteArray &text)
    : TextLines(text)
    , m_original(text)
{}

QByteArray Splicer::slice(qsizetype begin, qsizetype end) const
{
    return m_original.mid(begin, end - begin);
}

QByteArray Splicer::indentOf(qsizetype position) const
{
    const qsizetype start = lineStart(position);
    return slice(start, skipSpaces(start));
}

bool Splicer::isBlankLine(qsizetype lineStart) const
{
    const char first = at(skipSpaces(lineStart));
    return first == '\n' || first == '\r';
}

QByteArrayList Splicer::linesIn(qsizetype begin, qsizetype end) const
{
    QByteArrayList lines;
    while (begin < end) {
        const qsizetype next = nextLineStart(begin);
        QByteArray line = slice(begin, std::min(next, end));
        while (line.endsWith('\n') || line.endsWith('\r'))
            line.chop(1);
        lines.append(line);
        begin = next;
    }
    return lines;
}

/// Between the tokens of a valid text, no syntax has another's mark for a comment.
qsizetype Splicer::pastComment(qsizetype position) const
{
    if (at(position) == '/' && at(position + 1) == '*')
        return std::max(position, m_original.indexOf("*/", position + 2)) + 2;
    if (at(position) == '/' || at(position) == '#') {
        while (position < size() && at(position) != '\n' && at(position) != '\r')
            ++position;
    }
    return position;
}

qsizetype Splicer::pastTrivia(qsizetype position) const
{
    for (qsizetype last = -1; position != last;) {
        last = position;
        position = isJsonSpace(at(position)) ? position + 1 : pastComment(position);
    }
    return position;
}

qsizetype Splicer::pastLine(qsizetype position) const
{
    for (qsizetype last = -1; position != last;) {
        last = position;
        position = pastComment(skipSpaces(position));
    }
    return isBlankLine(position) ? nextLineStart(position) : -1;
}

qsizetype Splicer::commaAfter(const TextNode &item) const
{
    const qsizetype next = pastTrivia(item.end);
    return at(next) == ',' ? next : -1;
}

qsizetype Splicer::pastComma(const TextNode &item) const
{
    return std::max(item.end, commaAfter(item) + 1);
}

qsizetype Splicer::passLead(qsizetype position, const QByteArrayList &lead)
{
    for (const QByteArray &line : lead) {
        const QByteArray content = line.trimmed();
        if (position < size() && slice(position, nextLineStart(position)).trimmed() == content)
            position = nextLineStart(position);
        else if (content.isEmpty() || !m_original.contains(content))
            insertLines(position, {line});
    }
    return position;
}

Splicer::Piece Splicer::pieceOf(const TextNode &collection, qsizetype index, const QByteArray &indent) const
{
    const TextNode &item = collection.children[index];
    if (!startsLine(item.begin))
        return {slice(item.begin, item.end)};

    const QByteArray ownIndent = indentOf(item.begin);
    QByteArrayList lines = linesIn(item.begin, item.end);
    for (qsizetype i = 1; i < lines.size(); ++i) {
        if (!lines[i].isEmpty() && lines[i].startsWith(ownIndent))
            lines[i].replace(0, ownIndent.size(), indent);
    }
    Piece piece{lines.join('\n')};
    piece.comment = linesIn(pastComma(item), pastLine(pastComma(item))).join('\n');
    const qsizetype above = pastLine(index > 0 ? pastComma(collection.children[index - 1]) : collection.valueBegin + 1);
    if (above >= 0)
        piece.lead = linesIn(above, lineStart(item.begin));
    return piece;
}

Splicer::Insertions Splicer::piecesFor(const TextNode &target, const Splicer &from, const TextNode &source,
                                       const QStringList &keys, const QByteArray &indent) const
{
    QHash<QString, qsizetype> indexAfter;
    for (qsizetype i = 0; i < std::ssize(target.children); ++i)
        indexAfter.insert(target.children[i].key.value(0), i + 1);
    const QSet<QString> wanted(keys.begin(), keys.end());

    Insertions insertions;
    qsizetype index = 0;
    for (qsizetype i = 0; i < std::ssize(source.children); ++i) {
        const QString key = source.children[i].key.value(0);
        index = indexAfter.value(key, index);
        if (!wanted.contains(key))
            continue;
        Piece piece = from.pieceOf(source, i, indent);
        piece.body.replace('\n', lineBreak());
        piece.comment.replace('\n', lineBreak());
        insertions[index].append(piece);
    }
    return insertions;
}

QByteArray Splicer::itemIndent(const TextNode &collection, const Layout &layout) const
{
    for (const TextNode &item : collection.children) {
        if (startsLine(item.begin))
            return indentOf(item.begin);
    }
    return layout.step.isEmpty() ? QByteArray() : indentOf(collection.valueBegin) + layout.step;
}

bool Splicer::hasItemsOnLines(const TextNode &collection, const Layout &layout) const
{
    if (collection.children.empty())
        return !layout.step.isEmpty();
    return std::ranges::any_of(collection.children, [this](const TextNode &item) { return startsLine(item.begin); });
}

bool Splicer::hasCommentBetweenItems(const TextNode &collection) const
{
    qsizetype position = collection.valueBegin + 1;
    QByteArray gaps;
    for (const TextNode &item : collection.children)
        gaps += slice(std::exchange(position, item.end), item.begin);
    gaps += slice(position, collection.end - 1);
    return gaps.contains('/') || gaps.contains('#');
}

void Splicer::insertItems(const TextNode &collection, const Insertions &insertions, const Layout &layout)
{
    const bool isOnLines = hasItemsOnLines(collection, layout);
    for (const auto &[index, pieces] : insertions.asKeyValueRange()) {
        const qsizetype previous = index > 0 ? pastComma(collection.children[index - 1]) : collection.valueBegin + 1;
        if (isOnLines && (collection.children.empty() || pastLine(previous) >= 0))
            insertOnLines(collection, index, pieces, layout);
        else
            insertInLine(collection, index, pieces, layout);
    }
}

void Splicer::insertOnLines(const TextNode &collection, qsizetype index, const QList<Piece> &pieces,
                            const Layout &layout)
{
    const std::vector<TextNode> &items = collection.children;
    const qsizetype close = collection.end - 1;
    const bool opensUp = items.empty() && !startsLine(close);
    bool endsInComma = layout.hasTrailingCommas;
    qsizetype position = lineStart(close);
    if (opensUp) {
        position = skipSpacesBackward(close);
        insert(position, lineBreak());
    } else if (!items.empty()) {
        endsInComma = index < std::ssize(items) || commaAfter(items.back()) >= 0;
        position = pastLine(index > 0 ? pastComma(items[index - 1]) : collection.valueBegin + 1);
        if (!endsInComma)
            insert(items.back().end, ",");
    }
    const QByteArray indent = itemIndent(collection, layout);
    for (const Piece &piece : pieces) {
        position = passLead(position, piece.lead);
        const bool needsComma = endsInComma || &piece != &pieces.last();
        insertLines(position, {indent + piece.body + (needsComma ? "," : "") + piece.comment});
    }
    if (opensUp)
        replace(position, close, indentOf(collection.valueBegin));
}

void Splicer::insertInLine(const TextNode &collection, qsizetype index, const QList<Piece> &pieces,
                           const Layout &layout)
{
    QByteArrayList texts;
    for (const Piece &piece : pieces)
        texts.append(piece.comment.trimmed().isEmpty() ? piece.body : piece.body + piece.comment + lineBreak());
    const QByteArray text = texts.join(layout.comma);
    if (collection.children.empty())
        insert(collection.valueBegin + 1, text);
    else if (index > 0)
        insert(collection.children[index - 1].end, layout.comma + text);
    else
        insert(collection.children.front().begin, text + layout.comma);
}

void Splicer::removeItems(const TextNode &collection, const std::function<bool(const TextNode &)> &isRemoved)
{
    const std::vector<TextNode> &items = collection.children;
    const auto lastKept = std::find_if_not(items.rbegin(), items.rend(), isRemoved);
    const bool keepsAny = lastKept != items.rend();
    if (!keepsAny && !hasCommentBetweenItems(collection)) {
        erase(collection.valueBegin + 1, collection.end - 1);
        return;
    }
    for (const TextNode &item : items) {
        if (!isRemoved(item))
            continue;
        const qsizetype end = pastComma(item);
        if (startsLine(item.begin) && pastLine(end) >= 0)
            erase(lineStart(item.begin), pastLine(end));
        else if (keepsAny && item.begin < lastKept->begin)
            erase(item.begin, skipSpaces(end));
        else
            erase(startsLine(item.begin) ? item.begin : skipSpacesBackward(item.begin), end);
    }
    if (keepsAny && lastKept != items.rbegin() && commaAfter(items.back()) < 0)
        erase(commaAfter(*lastKept), commaAfter(*lastKept) + 1);
}

} // namespace patchbay
