#include "core/config/yaml/yamleditor.h"

#include "core/config/yaml/yamlsplicer.h"

#include <algorithm>

namespace patchbay {
namespace {

Result<YamlDocument> verified(const QByteArray &text, const YamlValue &wanted, const Message &blockingError)
{
    Result<YamlDocument> edited = parseYaml(text);
    if (edited && edited->root.value == wanted)
        return edited;
    if (!edited && edited.error().kind == ErrorKind::OverLimit)
        return Error{ErrorKind::EditRefused,
                     Message::tr("The edit would pass a limit at %1").arg(edited.error().message)};
    if (!blockingError.isEmpty())
        return Error{ErrorKind::EditRefused, blockingError};
    return Error{
        ErrorKind::EditRefused,
        Message::tr(
            "This part of the file is written in a way that Patchbay cannot change without touching something else. Make the change in an editor.")};
}

YamlValue withKeyRenamed(YamlValue map, const QStringList &path, const QString &newKey)
{
    if (path.size() == 1)
        map.rename(path.first(), newKey);
    else
        map.set(path.first(), withKeyRenamed(map[path.first()], path.sliced(1), newKey));
    return map;
}

} // namespace

Result<YamlDocument> editYaml(const YamlDocument &document, const YamlValue &wanted)
{
    YamlSplicer splicer(document);
    splicer.become(wanted);
    return verified(splicer.result(), wanted, splicer.blockingError());
}

Result<YamlDocument> renameYamlKey(const YamlDocument &document, const QStringList &path, const QString &newKey)
{
    YamlSplicer splicer(document);
    splicer.renameKey(path, newKey);
    return verified(splicer.result(), withKeyRenamed(document.root.value, path, newKey), splicer.blockingError());
}

TextHunk TextHunk::between(const QByteArray &oldText, const QByteArray &newText)
{
    constexpr qsizetype context = 48;
    const qsizetype samePrefix = std::ranges::mismatch(oldText, newText).in1 - oldText.begin();
    const qsizetype sameSuffix =
        std::mismatch(oldText.rbegin(), oldText.rend() - samePrefix, newText.rbegin(), newText.rend() - samePrefix)
            .first
        - oldText.rbegin();
    const qsizetype start = std::max<qsizetype>(0, samePrefix - context);
    const qsizetype tail = std::max<qsizetype>(0, sameSuffix - context);
    return {start, oldText.sliced(start, oldText.size() - start - tail),
            newText.sliced(start, newText.size() - start - tail)};
}

std::optional<QByteArray> TextHunk::appliedTo(QByteArray text) const
{
    const qsizetype found = text.mid(position, before.size()) == before ? position : text.indexOf(before);
    if (found < 0)
        return std::nullopt;
    return text.replace(found, before.size(), after);
}

} // namespace patchbay
