#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {
namespace {

/// What is left of a key for the most lenient of readers.
QString foldedKey(std::string_view key)
{
    return QString::fromUtf8(key.substr(0, key.find('\0')))
        .normalized(QString::NormalizationForm_KC)
        .toUpper()
        .toCaseFolded()
        .remove(u'_')
        .remove(u'-');
}

} // namespace

bool mayBeSameKey(std::string_view one, std::string_view other)
{
    const auto lettersOf = [](std::string_view key) {
        const QString folded = foldedKey(key);
        QString letters = folded.normalized(QString::NormalizationForm_KD);
        letters.removeIf([](QChar each) { return !each.isLetterOrNumber() && !each.isSurrogate(); });
        return letters.isEmpty() ? folded : letters;
    };
    return lettersOf(one) == lettersOf(other);
}

RawObject onlyMembers(const RawObject &object, std::initializer_list<std::string_view> keys)
{
    RawObject kept;
    for (const std::string_view key : keys) {
        if (const RawJson value = object[key]; value.exists())
            kept.set(key, value);
    }
    return kept;
}

Status refuseLookalikes(const RawJson &arguments, const std::vector<std::string> &path)
{
    RawObject object(arguments);
    for (const std::string &step : path) {
        const QString folded = foldedKey(step);
        bool isFound = false;
        for (const auto &[key, value] : object.members()) {
            if (foldedKey(key.toStdString()) == folded && (!key.is(step) || std::exchange(isFound, true))) {
                return Error{ErrorKind::BadInput,
                             Message::tr("The server might read the argument “%1” as “%2”. Send only “%2”.")
                                 .arg(key.toString())
                                 .arg(QString::fromStdString(step))};
            }
        }
        object = RawObject(object[step]);
    }
    return Done{};
}

} // namespace patchbay
