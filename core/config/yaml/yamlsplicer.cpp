#include "core/config/yaml/yamlsplicer.h"

#include <QHash>
#include <QRegularExpression>

#include <deque>

namespace patchbay {
namespace {

using Form = YamlNode::Form;

bool isInsideScalar(const YamlNode &node, qsizetype position)
{
    if (position < node.begin || position >= node.end)
        return false;
    return node.children.empty() || std::ranges::any_of(node.children, [&](const YamlNode &child) {
               return isInsideScalar(child, position);
           });
}

/// PyYAML makes up such an anchor whenever one object is dumped twice. Nobody chose to share that value.
bool isMadeUpByDumper(const QString &anchor)
{
    static const QRegularExpression pattern(R"(^id\d{3,}$)");
    return pattern.match(anchor).hasMatch();
}

/// `wanted` in the words of the boolean that it replaces: yes for no, Off for On.
YamlValue inWordsOf(const YamlValue &old, const YamlValue &wanted)
{
    if (old.kind() != YamlValue::Kind::Boolean || wanted.kind() != YamlValue::Kind::Boolean)
        return wanted;
    static const QStringList opposites{"yes", "no", "Yes", "No",   "YES",   "NO",   "on",    "off",  "On",
                                       "Off", "ON", "OFF", "true", "false", "True", "False", "TRUE", "FALSE"};
    return YamlValue::plain(opposites.at(opposites.indexOf(old.toText()) ^ 1));
}

} // namespace

YamlSplicer::YamlSplicer(const YamlDocument &document)
    : m_root(document.root)
    , m_lines(document.text)
{}

void YamlSplicer::become(const YamlValue &wanted)
{
    if (m_root.value == wanted)
        return;
    const YamlStyle style;
    if (!updateCollection(m_root, wanted, style)) {
        if (m_root.isFlowCollection() && !m_root.children.empty()) {
            replaceInline(m_root, wanted, style.followedInto(m_root, m_lines));
        } else {
            m_lines.erase(m_root.isBlockCollection() ? m_lines.lineStart(m_root.begin) : m_root.begin, m_root.end);
            m_lines.insertLines(m_lines.size(), emitBelowKey(wanted, -style.mapIndent, style));
        }
    }
    m_changedAnchors.remove({});
    if (!m_changedAnchors.isEmpty())
        releaseAliases(m_root, style, TextLines(m_lines));
}

void YamlSplicer::renameKey(const QStringList &path, const QString &newKey)
{
    Element found{nullptr, &m_root};
    YamlStyle style;
    for (const QString &key : path) {
        if (!found.value->isMap())
            return;
        style = style.followedInto(*found.value, m_lines);
        const Elements members = elementsOf(*found.value);
        const auto member =
            std::ranges::find(members, key, [](const Element &each) { return each.key->value.toText(); });
        if (member == members.end())
            return;
        found = *member;
    }
    if (found.key)
        m_lines.replace(found.key->begin, found.key->end, emitKey(newKey, style));
}

YamlSplicer::Elements YamlSplicer::elementsOf(const YamlNode &collection) const
{
    Elements elements;
    const std::vector<YamlNode> &children = collection.children;
    if (collection.isMap()) {
        for (size_t i = 0; i < children.size(); i += 2)
            elements.push_back({&children[i], &children[i + 1], children[i].begin});
        return elements;
    }
    qsizetype position = collection.begin;
    const bool hasProperties = m_lines.at(position) == '&' || m_lines.at(position) == '!';
    if (hasProperties)
        position = m_lines.nextLineStart(position);
    for (const YamlNode &item : children) {
        elements.push_back(
            {nullptr, &item, collection.form == Form::BlockList ? m_lines.nextToken(position) : item.begin});
        position = item.end;
    }
    return elements;
}

void YamlSplicer::updateMember(const Element &member, const YamlValue &wanted, const YamlStyle &style)
{
    if (!(member.value->value == wanted) && !updateCollection(*member.value, wanted, style))
        replaceMemberValue(member, wanted, style);
}

/// Changes a collection element by element. False if it has to be replaced as a whole instead.
bool YamlSplicer::updateCollection(const YamlNode &node, const YamlValue &wanted, const YamlStyle &outer)
{
    const bool sameKind = (node.isMap() && wanted.isMap()) || (node.isList() && wanted.isList());
    if (!sameKind || node.children.empty() || wanted.items().isEmpty())
        return false;

    m_changedAnchors.insert(node.anchor);
    const YamlStyle style = outer.followedInto(node, m_lines);
    Elements elements = elementsOf(node);
    const QByteArrayList appended =
        node.isMap() ? planMap(node, elements, wanted, style) : planList(elements, wanted, style);
    for (const Element &element : elements) {
        if (!element.kept)
            collectAnchorsIn(*element.value);
    }
    if (node.isBlockCollection())
        spliceBlock(elements, appended);
    else if (std::ranges::any_of(elements, &Element::kept))
        spliceFlow(elements, appended);
    else
        replaceInline(node, wanted, style);
    return true;
}

/// Marks the members that stay, updates their values, and returns the text of the new ones.
QByteArrayList YamlSplicer::planMap(const YamlNode &map, Elements &members, const YamlValue &wanted,
                                    const YamlStyle &style)
{
    QHash<QString, YamlValue> missing;
    for (qsizetype i = 0; i < wanted.keys().size(); ++i)
        missing.insert(wanted.keys()[i], wanted.items()[i]);
    const QHash<QString, YamlValue> all = map.value.inherits() ? missing : QHash<QString, YamlValue>();

    for (Element &member : members) {
        const QString key = member.key->value.toText();
        member.kept = member.key->isMergeKey() || missing.contains(key);
        if (missing.contains(key))
            updateMember(member, missing.take(key), style);
    }
    for (qsizetype i = 0; map.value.inherits() && i < map.value.keys().size(); ++i) {
        const QString &key = map.value.keys()[i];
        if (!all.contains(key)) {
            m_blockingError =
                Message::tr(
                    "“%1” comes from a “<<” merge in the map on line %2, so it cannot be removed there alone. Make the change in an editor.")
                    .arg(key)
                    .arg(map.value.line());
        } else if (missing.value(key) == map.value.items()[i]) {
            missing.remove(key);
        }
    }

    QByteArrayList appended;
    for (const QString &key : wanted.keys()) {
        if (!missing.contains(key))
            continue;
        if (style.inFlow)
            appended += emitKey(key, style) + ": " + emitInline(missing[key], style);
        else
            appended += emitMember(key, missing[key], m_lines.indentAt(members.front().begin), style);
    }
    return appended;
}

/// Keeps each wanted item that is already there, in order, and returns the text of those that go at the end.
QByteArrayList YamlSplicer::planList(Elements &items, const YamlValue &wanted, const YamlStyle &style)
{
    // A common end is matched as a whole. Otherwise a new `--` at the start would claim an old one near the end.
    const QList<YamlValue> &values = wanted.items();
    const auto isSame = [](const Element &item, const YamlValue &value) { return item.value->value == value; };
    const auto head = std::mismatch(items.begin(), items.end(), values.begin(), values.end(), isSame);
    const auto tail = std::mismatch(items.rbegin(), std::reverse_iterator(head.first), values.rbegin(),
                                    std::reverse_iterator(head.second), isSame);
    const auto tailStart = size_t(items.rend() - tail.first);

    QHash<QString, std::deque<size_t>> positionsOfText;
    for (size_t i = 0; i < tailStart; ++i)
        positionsOfText[items[i].value->value.toText()].push_back(i);

    size_t next = 0;
    QList<YamlValue> fresh;
    // Puts the fresh items in the gap before `end`. One that takes an old item's place keeps that item's comment.
    const auto fillGap = [&](size_t end) {
        QByteArrayList text;
        for (const YamlValue &value : std::as_const(fresh)) {
            if (text.isEmpty() && next < end && !items[next].value->isBlockCollection()) {
                items[next].kept = true;
                replaceInline(*items[next++].value, value, style);
            } else if (style.inFlow) {
                text += emitInline(value, style);
            } else {
                text += emitItem(value, m_lines.indentAt(items.front().begin), style);
            }
        }
        fresh.clear();
        return text;
    };

    for (const YamlValue &value : std::ranges::subrange(values.begin(), tail.second.base())) {
        std::deque<size_t> &positions = positionsOfText[value.toText()];
        while (!positions.empty() && positions.front() < next)
            positions.pop_front();
        const auto match = std::ranges::find_if(positions, [&](size_t i) { return items[i].value->value == value; });
        if (match == positions.end()) {
            fresh.append(value);
            continue;
        }
        items[*match].newBefore = fillGap(*match);
        items[*match].kept = true;
        next = *match + 1;
    }
    if (tailStart == items.size())
        return fillGap(tailStart);
    items[tailStart].newBefore = fillGap(tailStart);
    for (size_t i = tailStart; i < items.size(); ++i)
        items[i].kept = true;
    return {};
}

void YamlSplicer::spliceBlock(const Elements &elements, const QByteArrayList &appended)
{
    for (const Element &element : elements) {
        m_lines.insertLines(m_lines.lineStart(element.begin), element.newBefore);
        if (!element.kept)
            eraseLines(element);
    }
    // Comments that are indented further belong to the last element, so new ones go after them.
    const int column = m_lines.indentAt(elements.front().begin);
    qsizetype end = m_lines.nextLineStart(elements.back().value->end);
    while (m_lines.at(m_lines.skipSpaces(end)) == '#' && m_lines.indentAt(end) > column)
        end = m_lines.nextLineStart(end);
    m_lines.insertLines(end, appended);
}

void YamlSplicer::spliceFlow(const Elements &elements, const QByteArrayList &appended)
{
    const auto hasComma = [this](const Element &element) {
        return m_lines.at(m_lines.nextToken(element.value->end)) == ',';
    };
    const auto endWithComma = [&](const Element &element) {
        return hasComma(element) ? m_lines.nextToken(element.value->end) + 1 : element.value->end;
    };
    const auto ownsLines = [&](const Element &element) {
        return m_lines.startsLine(element.begin) && m_lines.endsLine(endWithComma(element));
    };
    const auto indentOf = [this](const Element &element) { return QByteArray(m_lines.indentAt(element.begin), ' '); };

    const Element &lastKept = *std::find_if(elements.rbegin(), elements.rend(), std::mem_fn(&Element::kept));
    for (const Element &element : elements) {
        for (const QByteArray &text : element.newBefore)
            m_lines.insert(element.begin,
                           text + ',' + (ownsLines(element) ? m_lines.lineBreak() + indentOf(element) : " "));
        if (element.kept)
            continue;
        if (ownsLines(element))
            m_lines.erase(m_lines.lineStart(element.begin), m_lines.nextLineStart(endWithComma(element)));
        else if (&element < &lastKept)
            m_lines.erase(element.begin, m_lines.skipSpaces(endWithComma(element)));
        else
            m_lines.erase(m_lines.startsLine(element.begin) ? element.begin : m_lines.skipSpacesBackward(element.begin),
                          endWithComma(element));
    }

    const bool trailingComma = hasComma(elements.back());
    if (!appended.isEmpty() && ownsLines(lastKept)) {
        if (!hasComma(lastKept))
            m_lines.insert(lastKept.value->end, ",");
        const QByteArray indent = indentOf(lastKept);
        m_lines.insertLines(m_lines.nextLineStart(endWithComma(lastKept)),
                            {indent + appended.join(',' + m_lines.lineBreak() + indent) + (trailingComma ? "," : "")});
        return;
    }
    if (!appended.isEmpty())
        m_lines.insert(lastKept.value->end, ", " + appended.join(", "));
    if (hasComma(lastKept) && !trailingComma)
        m_lines.erase(endWithComma(lastKept) - 1, endWithComma(lastKept));
}

void YamlSplicer::replaceMemberValue(const Element &member, const YamlValue &wanted, const YamlStyle &style)
{
    const YamlNode &old = *member.value;
    if (style.inFlow || (!old.isBlockCollection() && fitsOnKeyLine(wanted))) {
        replaceInline(old, wanted, style);
        return;
    }
    collectAnchorsIn(old);
    const qsizetype afterColon = m_lines.nextToken(member.key->end) + 1;
    if (old.isBlockCollection()) {
        if (!old.anchor.isEmpty())
            m_lines.erase(afterColon, old.begin + 1 + old.anchor.toUtf8().size());
        for (const Element &element : elementsOf(old))
            eraseLines(element);
    } else {
        m_lines.erase(afterColon, old.end);
    }
    if (fitsOnKeyLine(wanted))
        m_lines.insert(afterColon, ' ' + emitInline(wanted, style));
    else
        m_lines.insertLines(m_lines.nextLineStart(old.end),
                            emitBelowKey(wanted, m_lines.indentAt(member.begin), style));
}

void YamlSplicer::replaceInline(const YamlNode &node, const YamlValue &wanted, YamlStyle style)
{
    collectAnchorsIn(node);
    if (node.value.kind() == YamlValue::Kind::Text)
        style.quotes = node.form;
    const bool needsSpace = node.begin == node.end && m_lines.at(node.begin - 1) != ' ';
    m_lines.replace(node.begin, node.end, (needsSpace ? " " : "") + emitInline(inWordsOf(node.value, wanted), style));
}

/// A comment after the element goes with it. One on a line of its own may be a rule that was put aside, and stays.
void YamlSplicer::eraseLines(const Element &element)
{
    for (qsizetype line = m_lines.lineStart(element.begin); line <= element.value->end && line < m_lines.size();) {
        const qsizetype next = m_lines.nextLineStart(line);
        const qsizetype first = m_lines.skipSpaces(line);
        if (m_lines.at(first) != '#' || isInsideScalar(*element.value, first))
            m_lines.erase(line, next);
        line = next;
    }
}

void YamlSplicer::collectAnchorsIn(const YamlNode &node)
{
    if (node.form != Form::Alias)
        m_changedAnchors.insert(node.anchor);
    for (const YamlNode &child : node.children)
        collectAnchorsIn(child);
}

/// Keeps the edit from spreading through aliases of what it changed: by spelling them out if a dumper made them up,
/// and otherwise by giving the reason for a refusal. `edit` holds the edit's own changes, without those made here.
void YamlSplicer::releaseAliases(const YamlNode &node, const YamlStyle &outer, const TextLines &edit)
{
    if (!node.isMap() && !node.isList())
        return;
    const YamlStyle style = outer.followedInto(node, m_lines);
    for (const Element &element : elementsOf(node)) {
        const YamlNode &value = *element.value;
        if (value.form != Form::Alias) {
            releaseAliases(value, style, edit);
        } else if (!m_changedAnchors.contains(value.anchor) || edit.isReplaced(value.begin)) {
            continue;
        } else if (!isMadeUpByDumper(value.anchor)) {
            m_blockingError =
                Message::tr(
                    "This value is shared with line %1 through the anchor &%2, so the change would apply there too. Make it in an editor.")
                    .arg(value.value.line())
                    .arg(value.anchor);
        } else if (element.key) {
            replaceMemberValue(element, value.value, style);
        } else {
            replaceInline(value, value.value, style);
        }
    }
}

} // namespace patchbay
