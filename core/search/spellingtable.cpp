#include "core/search/spellingtable.h"

#include <algorithm>

namespace patchbay {

namespace {

bool isWithinOneTypo(QStringView one, QStringView other)
{
    const qsizetype head = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.sliced(head);
    other = other.sliced(head);
    const qsizetype tail = std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
    one.chop(tail);
    other.chop(tail);
    if (one.size() == 2 && other.size() == 2)
        return one[0] == other[1] && one[1] == other[0];
    return one.size() <= 1 && other.size() <= 1;
}

} // namespace

void SpellingTable::add(QStringView text, int id)
{
    Bucket &bucket = m_buckets[text.size()];
    bucket.texts.append(text);
    bucket.ids.append(id);
}

QList<SpellingTable::Match> SpellingTable::find(QStringView text) const
{
    QList<Match> matches;
    const auto end = m_buckets.upper_bound(text.size() + 1);
    for (auto each = m_buckets.lower_bound(text.size() - 1); each != end; ++each) {
        const auto &[length, bucket] = *each;
        for (qsizetype index = 0; index < bucket.ids.size(); ++index) {
            const QStringView known = QStringView(bucket.texts).sliced(index * length, length);
            if (isWithinOneTypo(text, known))
                matches.append({.id = bucket.ids[index], .isExact = text == known});
        }
    }
    return matches;
}

} // namespace patchbay
