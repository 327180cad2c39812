#include "core/config/filter/rulesynthesis.h"

#include "core/config/filter/namewords.h"
#include "core/config/filter/toolfilter.h"

#include <QSet>

#include <algorithm>
#include <queue>

namespace patchbay {
namespace {

constexpr qsizetype minNamesPerPattern = 3;

/// The pattern `head*middle*tail`, without its empty parts. The parts are views of a name.
struct PatternShape
{
    QStringView head{};
    QStringView middle{};
    QStringView tail{};

    QString toRule() const
    {
        const auto literal = [](QStringView part) { return ruleForName(part.toString()); };
        return literal(head) + u'*' + (middle.isEmpty() ? QString() : literal(middle) + u'*') + literal(tail);
    }
    /// Greater is better: one star before two, then more text. The parts themselves only make the order total.
    auto merit() const
    {
        return std::tuple(middle.isEmpty(), head.size() + middle.size() + tail.size(), head, middle, tail);
    }

    bool operator==(const PatternShape &) const = default;
};

size_t qHash(const PatternShape &shape, size_t seed)
{
    return qHashMulti(seed, shape.head, shape.middle, shape.tail);
}

/// Patterns that match the name: its prefixes, and its suffixes and infixes with and without its first word.
std::vector<PatternShape> patternShapesOf(QStringView name)
{
    constexpr qsizetype maxWords = 10;
    constexpr qsizetype maxInfixWords = 2;
    const NameWords words = wordsOfName(name);
    const qsizetype count = std::min(words.size(), maxWords);
    std::vector<PatternShape> shapes;
    // A part may stop at the end of a word, or after the separator that follows it.
    const auto forEachEnd = [&](qsizetype word, const auto &add) {
        add(words[word].end);
        if (word + 1 < words.size() && words[word + 1].start > words[word].end)
            add(words[word + 1].start);
    };
    for (qsizetype word = 0; word < count; ++word)
        forEachEnd(word, [&](qsizetype end) { shapes.push_back({.head = name.first(end)}); });
    for (qsizetype first = 1; first < count; ++first) {
        const qsizetype start = words[first - 1].end;
        const auto add = [&](PatternShape shape) {
            shapes.push_back(shape);
            shape.head = name.first(words[1].start);
            if (first > 1)
                shapes.push_back(shape);
        };
        add({.tail = name.sliced(start)});
        for (qsizetype last = first; last < std::min(count, first + maxInfixWords); ++last)
            forEachEnd(last, [&](qsizetype end) { add({.middle = name.sliced(start, end - start)}); });
    }
    return shapes;
}

/// For each shape that no unwanted name has, the wanted names that have it. Only the matcher has the last word, since
/// a pattern can also match across the boundaries of words.
QHash<PatternShape, QList<int>> candidatePatterns(const QStringList &wanted, const QStringList &unwanted)
{
    constexpr qsizetype maxCandidates = 300'000;
    QHash<PatternShape, QList<int>> candidates;
    for (int i = 0; i < wanted.size(); ++i) {
        for (const PatternShape &shape : patternShapesOf(wanted[i])) {
            if (candidates.size() >= maxCandidates && !candidates.contains(shape))
                continue;
            if (QList<int> &names = candidates[shape]; !names.endsWith(i))
                names.append(i);
        }
    }
    for (const QString &name : unwanted) {
        for (const PatternShape &shape : patternShapesOf(name))
            candidates.remove(shape);
    }
    return candidates;
}

QList<int> indexesMatching(const QString &rule, const QStringList &names)
{
    const RuleSet matcher({rule});
    QList<int> matches;
    for (int i = 0; i < names.size(); ++i) {
        if (matcher.firstMatch(names[i]) >= 0)
            matches.append(i);
    }
    return matches;
}

struct ChosenPattern
{
    QString rule;
    QList<int> matches;
};

/// Takes the pattern that covers most of what is left, again and again. `covers` counts the patterns on each name.
std::vector<ChosenPattern> coverGreedily(const QStringList &wanted, const QStringList &unwanted, QList<int> &covers)
{
    constexpr int maxTries = 500; // Each runs the matcher over every name.
    using Ranked = std::pair<qsizetype, PatternShape>;
    const auto isWorse = [](const Ranked &one, const Ranked &other) {
        return one.first != other.first ? one.first < other.first : one.second.merit() < other.second.merit();
    };
    const QHash<PatternShape, QList<int>> candidates = candidatePatterns(wanted, unwanted);
    std::priority_queue<Ranked, std::vector<Ranked>, decltype(isWorse)> queue(isWorse);
    for (const auto &[shape, names] : candidates.asKeyValueRange()) {
        if (names.size() >= minNamesPerPattern)
            queue.emplace(names.size(), shape);
    }

    std::vector<ChosenPattern> chosen;
    for (int tries = 0; tries < maxTries && !queue.empty();) {
        const auto [formerGain, shape] = queue.top();
        queue.pop();
        const qsizetype gain = std::ranges::count_if(candidates[shape], [&](int name) { return covers[name] == 0; });
        if (gain < formerGain) { // Gains only shrink, so only the best one has to be up to date.
            if (gain >= minNamesPerPattern)
                queue.emplace(gain, shape);
            continue;
        }
        ++tries;
        const QString rule = shape.toRule();
        if (!indexesMatching(rule, unwanted).isEmpty())
            continue;
        chosen.push_back({rule, indexesMatching(rule, wanted)});
        for (const int name : std::as_const(chosen.back().matches))
            ++covers[name];
    }
    return chosen;
}

} // namespace

QStringList exactRules(const QStringList &wanted, const QStringList &unwanted)
{
    const QSet<QString> taken(unwanted.begin(), unwanted.end());
    QStringList rules;
    for (const QString &name : wanted) {
        QString rule = ruleForName(name);
        // A rule also matches its own text, so "a[*]" becomes "a[**]" if a tool has that name.
        for (const qsizetype member = rule.indexOf(u'[') + 1; member > 0 && taken.contains(rule);)
            rule.insert(member, rule.at(member));
        rules.append(rule);
    }
    return rules;
}

QStringList shortestRules(const QStringList &wanted, const QStringList &unwanted)
{
    QList<int> covers(wanted.size());
    QStringList rules;
    for (const auto &[rule, matches] : coverGreedily(wanted, unwanted, covers)) {
        const bool isNeeded = std::ranges::any_of(matches, [&](int name) { return covers[name] == 1; });
        if (isNeeded) {
            rules.append(rule);
            continue;
        }
        for (const int name : matches)
            --covers[name];
    }
    QStringList rest;
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        if (covers[i] == 0)
            rest.append(wanted[i]);
    }
    return rules + exactRules(rest, unwanted);
}

} // namespace patchbay
