#include "core/config/filter/namewords.h"

#include <QMap>

#include <numeric>

namespace patchbay {
namespace {

using NamesByPrefix = QMap<QString, QList<int>>;

/// By their first `count` words. A name that shares those with no other is filed under `rest`.
NamesByPrefix splitByWords(const QStringList &names, const QList<int> &members, qsizetype count, const QString &rest)
{
    NamesByPrefix all;
    for (const int member : members) {
        const NameWords words = wordsOfName(names[member]);
        all[words.size() < count ? rest : names[member].first(words[count - 1].end)].append(member);
    }
    NamesByPrefix shared;
    for (const auto &[prefix, sharing] : std::as_const(all).asKeyValueRange())
        shared[sharing.size() > 1 ? prefix : rest] += sharing;
    return shared;
}

void addPrefixGroups(NamesByPrefix &groups, const QStringList &names, const QList<int> &members, const QString &prefix,
                     qsizetype wordCount)
{
    constexpr qsizetype maxGroupSize = 100;
    constexpr qsizetype maxWords = 8;
    const NamesByPrefix parts = splitByWords(names, members, wordCount + 1, prefix);
    const qsizetype leftOver = parts.value(prefix).size();
    const bool sharesNextWord = parts.size() == 1 && leftOver == 0;
    const bool dominates = members.size() > maxGroupSize || 5 * members.size() > 4 * names.size();
    const bool splits = wordCount == 0 || sharesNextWord || (dominates && 2 * leftOver <= members.size());
    if (!splits || wordCount == maxWords) {
        groups[prefix] += members;
        return;
    }
    for (const auto &[longer, sharing] : parts.asKeyValueRange()) {
        if (longer == prefix)
            groups[prefix] += sharing;
        else
            addPrefixGroups(groups, names, sharing, longer, wordCount + 1);
    }
}

} // namespace

NameWords wordsOfName(QStringView name)
{
    NameWords words;
    for (qsizetype i = 0; i < name.size(); ++i) {
        if (!name[i].isLetterOrNumber() && !name[i].isSurrogate())
            continue;
        if (words.isEmpty() || words.last().end != i || (name[i].isUpper() && name[i - 1].isLower()))
            words.append({i, i});
        ++words.last().end;
    }
    return words;
}

PrefixGroups groupByPrefix(const QStringList &names)
{
    QList<int> everyName(names.size());
    std::iota(everyName.begin(), everyName.end(), 0);
    NamesByPrefix members;
    addPrefixGroups(members, names, everyName, {}, 0);

    PrefixGroups groups{members.keys(), QList<int>(names.size())};
    if (members.contains({}))
        groups.prefixes.append(groups.prefixes.takeFirst());
    for (int group = 0; group < groups.prefixes.size(); ++group) {
        for (const int member : members.value(groups.prefixes[group]))
            groups.groupOf[member] = group;
    }
    return groups;
}

} // namespace patchbay
