#pragma once

#include <QList>
#include <QString>

#include <map>

namespace patchbay {

/// Finds strings that are spelt like a given one, or with one typo: a character added, dropped or replaced, or two
/// swapped.
class SpellingTable
{
public:
    struct Match
    {
        int id = 0;
        bool isExact = false;
    };

    void add(QStringView text, int id);
    QList<Match> find(QStringView text) const;

private:
    /// Strings of one length, end to end, so that a scan reads memory in order.
    struct Bucket
    {
        QString texts;
        QList<int> ids;
    };

    std::map<qsizetype, Bucket> m_buckets;
};

} // namespace patchbay
