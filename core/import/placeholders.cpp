#include "core/import/placeholders.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

QRegularExpressionMatchIterator placeholderMatches(const QString &value)
{
    static const QRegularExpression pattern(
        R"(\$\{(input|file|command|config):(?!-)[^}]+\}|\$\{[^}]*\}(*SKIP)(*FAIL)|<\w[\w .:/-]*>|(/absolute)?/path/to/[^\s:,]*)"
        R"(|/(Users|home)/(username|you)(?![\w-])|[\w-]*(?<![a-z])your[-_][\w-]+|[\w-]*(?<![a-z])x{6,}(?!\w))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.globalMatch(value);
}

auto isAt(const QString &name, const QString &text)
{
    return
        [name, text](const Placeholder &placeholder) { return placeholder.name == name && placeholder.text == text; };
}

} // namespace

QList<Placeholder> placeholdersIn(EntryDraft draft)
{
    QList<Placeholder> found;
    const auto collect = [&](const QString &name, QString &value) {
        for (const QRegularExpressionMatch &match : placeholderMatches(value)) {
            if (std::ranges::none_of(found, isAt(name, match.captured())))
                found.append({name, match.captured()});
        }
    };
    forEachValue(draft, collect);
    collect("cwd", draft.workingDirectory);
    return found;
}

EntryDraft withPlaceholdersFilled(EntryDraft draft, const QList<Placeholder> &placeholders)
{
    const auto fill = [&](const QString &name, QString &value) {
        qsizetype growth = 0;
        for (const QRegularExpressionMatch &match : placeholderMatches(QString(value))) {
            const auto given = std::ranges::find_if(placeholders, isAt(name, match.captured()));
            if (given == placeholders.end() || given->value.isEmpty())
                continue;
            value.replace(match.capturedStart() + growth, match.capturedLength(), given->value);
            growth += given->value.size() - match.capturedLength();
        }
    };
    forEachValue(draft, fill);
    fill("cwd", draft.workingDirectory);
    return draft;
}

} // namespace patchbay
