#pragma once

#include <QStringList>
#include <QVarLengthArray>

/// The structure in tools' names, such as get_zones_dns_records or github.createIssue.
namespace patchbay {

struct NameWord
{
    qsizetype start = 0;
    qsizetype end = 0;
};
using NameWords = QVarLengthArray<NameWord, 12>;

/// Runs of letters and digits, also split where a capital follows a small letter.
NameWords wordsOfName(QStringView name);

struct PrefixGroups
{
    QStringList prefixes{}; ///< Sorted. The last is empty if some names share no prefix.
    QList<int> groupOf{};   ///< For each name, an index into `prefixes`.
};

/// Groups names by their first words. It takes more words while all names share them, or a group is too large to scan.
PrefixGroups groupByPrefix(const QStringList &names);

} // namespace patchbay
