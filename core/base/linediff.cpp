#include "core/base/linediff.h"

#include <algorithm>
#include <vector>

namespace patchbay {

namespace {

/// Every line, marked. Lists too long to compare in a moment count as having nothing in common.
QStringList markLines(const QStringList &before, const QStringList &after)
{
    const bool isSmall = before.size() * after.size() <= 4'000'000;
    const qsizetype width = after.size() + 1;
    std::vector<int> table(isSmall ? (before.size() + 1) * width : 0);
    const auto commonFrom = [&](qsizetype old, qsizetype fresh) { return isSmall ? table[old * width + fresh] : 0; };
    for (qsizetype old = before.size() - 1; isSmall && old >= 0; --old) {
        for (qsizetype fresh = after.size() - 1; fresh >= 0; --fresh)
            table[old * width + fresh] = before[old] == after[fresh]
                                             ? commonFrom(old + 1, fresh + 1) + 1
                                             : std::max(commonFrom(old + 1, fresh), commonFrom(old, fresh + 1));
    }

    QStringList lines;
    for (qsizetype old = 0, fresh = 0; old < before.size() || fresh < after.size();) {
        const bool hasBoth = old < before.size() && fresh < after.size();
        if (hasBoth && before[old] == after[fresh]) {
            lines.append("  " + before[old++]);
            ++fresh;
        } else if (hasBoth ? commonFrom(old + 1, fresh) >= commonFrom(old, fresh + 1) : old < before.size()) {
            lines.append("- " + before[old++]);
        } else {
            lines.append("+ " + after[fresh++]);
        }
    }
    return lines;
}

QStringList unchanged(QStringList lines)
{
    for (QString &line : lines)
        line.prepend("  ");
    return lines;
}

/// Compares only what lies between the common start and the common end.
QStringList markChangedStretch(const QStringList &before, const QStringList &after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    return unchanged(before.first(head))
           + markLines(before.sliced(head, before.size() - head - tail), after.sliced(head, after.size() - head - tail))
           + unchanged(before.last(tail));
}

} // namespace

QStringList diffLines(const QStringList &before, const QStringList &after)
{
    constexpr qsizetype context = 3;
    const QStringList all = before == after ? QStringList() : markChangedStretch(before, after);
    QStringList shown;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const QStringList around = all.mid(std::max<qsizetype>(0, i - context), std::min(i, context) + context + 1);
        if (std::ranges::any_of(around, [](const QString &line) { return !line.startsWith(u' '); }))
            shown.append(all[i]);
        else if (!shown.endsWith("…"))
            shown.append("…");
    }
    return shown;
}

} // namespace patchbay
