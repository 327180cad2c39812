#pragma once

#include "core/config/yaml/textlines.h"
#include "core/connect/textnode.h"

#include <QMap>

namespace patchbay {

/// Collects changes to the items of maps and lists, in a text that is known to be valid.
class Splicer : public TextLines
{
public:
    /// An item that is to be put in.
    struct Piece
    {
        QByteArray body{};     ///< Without the indentation of its first line.
        QByteArray comment{};  ///< What follows it on its last line.
        QByteArrayList lead{}; ///< The comments and blank lines that stood above it.
    };
    /// By the index of the item that they go before.
    using Insertions = QMap<qsizetype, QList<Piece>>;

    struct Layout
    {
        QByteArray step{}; ///< One level of indentation. Without it, an empty collection is filled on its line.
        QByteArray comma = ", ";
        bool hasTrailingCommas = false;
    };

    explicit Splicer(const QByteArray &text);

    QByteArray slice(qsizetype begin, qsizetype end) const;
    QByteArray indentOf(qsizetype position) const;
    bool isBlankLine(qsizetype lineStart) const;
    QByteArrayList linesIn(qsizetype begin, qsizetype end) const;
    /// -1 if no comma follows.
    qsizetype commaAfter(const TextNode &item) const;

    /// Moves past the lines of `lead` that are still at `position`, and brings back those that the text has lost.
    qsizetype passLead(qsizetype position, const QByteArrayList &lead);
    /// The items of `source` in `from` that are named in `keys`. Each goes after the nearest earlier one that `target`
    /// has too.
    Insertions piecesFor(const TextNode &target, const Splicer &from, const TextNode &source, const QStringList &keys,
                         const QByteArray &indent) const;

    /// These are for a collection between brackets.
    QByteArray itemIndent(const TextNode &collection, const Layout &layout) const;
    bool hasItemsOnLines(const TextNode &collection, const Layout &layout) const;
    bool hasCommentBetweenItems(const TextNode &collection) const;
    void insertItems(const TextNode &collection, const Insertions &insertions, const Layout &layout);
    /// A comment after an item goes with it. One on a line of its own may be an entry that was put aside, and stays.
    void removeItems(const TextNode &collection, const std::function<bool(const TextNode &)> &isRemoved);

private:
    qsizetype pastComment(qsizetype position) const;
    qsizetype pastTrivia(qsizetype position) const;
    /// The start of the next line, or -1 if more than comments follow on this one.
    qsizetype pastLine(qsizetype position) const;
    qsizetype pastComma(const TextNode &item) const;
    Piece pieceOf(const TextNode &collection, qsizetype index, const QByteArray &indent) const;
    void insertOnLines(const TextNode &collection, qsizetype index, const QList<Piece> &pieces, const Layout &layout);
    void insertInLine(const TextNode &collection, qsizetype index, const QList<Piece> &pieces, const Layout &layout);

    QByteArray m_original;
};

} // namespace patchbay
