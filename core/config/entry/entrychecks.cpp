#include "core/config/entry/entrychecks.h"

#include "core/base/text.h"
#include "core/config/entry/entrykeys.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using Severity = Problem::Severity;
using Type = EntryKey::Type;

bool holdsOnlyScalars(const YamlValue &collection)
{
    return std::ranges::all_of(collection.items(), &YamlValue::isScalar);
}

/// What the value should be, or nothing if it is right.
Message expectation(const EntryKey &key, const YamlValue &value)
{
    const auto unless = [](bool right, const Message &expected) { return right ? Message() : expected; };
    const double number = value.toNumber().value_or(-1);
    const bool whole = number >= 0 && number == std::floor(number);
    switch (key.type) {
    case Type::Text:
        return unless(value.isScalar(), Message::tr("a single string"));
    case Type::Flag:
        return unless(value.toBool().has_value(), Message::tr("true or false"));
    case Type::Seconds:
        return unless(number > 0, Message::tr("a number of seconds above zero, such as 60"));
    case Type::SecondsOrOff:
        return unless(number >= 0, Message::tr("a number of seconds, such as 60"));
    case Type::Count:
        return unless(whole, Message::tr("a whole number"));
    case Type::Port:
        return unless(whole && number <= 65535, Message::tr("a port number up to 65535"));
    case Type::Choice:
        return unless(key.choices.contains(value.toText().trimmed(), Qt::CaseInsensitive),
                      Message::tr("one of: %1").arg(key.choices.join(", ")));
    case Type::TextList:
        return unless(
            value.isList() && holdsOnlyScalars(value),
            Message::tr("a list of strings, such as [\"-y\", \"package\"]; quote an item that contains “: ”"));
    case Type::TextMap:
        return unless(value.isMap() && holdsOnlyScalars(value),
                      Message::tr("a map of names to strings, such as NAME: value"));
    case Type::TextOrList:
        return unless(!value.isMap() && value.kind() != YamlValue::Kind::Boolean && holdsOnlyScalars(value),
                      Message::tr("a string or a list of strings"));
    case Type::FlagOrText:
        return unless(value.isScalar(), Message::tr("true, false or a string"));
    case Type::Section:
        return unless(value.isMap(), Message::tr("a map with keys of its own"));
    }
    Q_UNREACHABLE();
}

/// The known key that was probably meant: a misspelt sibling, or a filter key at the wrong level.
QString intendedKey(const QString &prefix, const QString &typed)
{
    QStringList siblings;
    for (const EntryKey &key : entryKeys()) {
        if (prefix.isEmpty() && key.path == "tools." + typed)
            return key.path;
        if (key.path.startsWith(prefix) && !key.path.sliced(prefix.size()).contains(u'.'))
            siblings.append(key.path.sliced(prefix.size()));
    }
    return prefix.isEmpty() && typed == "type" ? "transport" : nearMiss(typed, siblings);
}

void checkSection(const QString &prefix, const YamlValue &section, QList<Problem> &problems)
{
    for (qsizetype i = 0; i < section.keys().size(); ++i) {
        const QString &name = section.keys()[i];
        const YamlValue &value = section.items()[i];
        const EntryKey *key = findEntryKey(prefix + name);
        if (name.contains(u'.')) {
            problems.append(
                {Severity::Warning, value.line(),
                 Message::tr("“%1” is ignored. YAML nests keys on indented lines, not with dots.").arg(name)});
        } else if (!key) {
            if (const QString intended = intendedKey(prefix, name); !intended.isEmpty())
                problems.append({Severity::Warning, value.line(),
                                 Message::tr("“%1” is ignored. Did you mean “%2”?").arg(name).arg(intended)});
        } else if (value.isNull()) {
            continue;
        } else if (const Message expected = expectation(*key, value); !expected.isEmpty()) {
            problems.append(
                {Severity::Error, value.line(), Message::tr("“%1” must be %2.").arg(key->path).arg(expected)});
        } else if (key->type == Type::Section) {
            checkSection(key->path + u'.', value, problems);
        }
    }
}

} // namespace

QList<Problem> checkEntryKeys(const YamlValue &entry)
{
    QList<Problem> problems;
    checkSection({}, entry, problems);
    return problems;
}

bool hasRightType(const EntryKey &key, const YamlValue &value)
{
    return value.isNull() || expectation(key, value).isEmpty();
}

bool isEntryKey(const QString &key)
{
    return !key.contains(u'.') && findEntryKey(key) != nullptr;
}

Message headerError(const QString &name, const QString &value)
{
    static const QRegularExpression token(R"(^[\w!#$%&'*+.^`|~-]+\z)");
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f])");
    if (!token.match(name).hasMatch())
        return Message::tr("“%1” cannot be a header’s name. Use letters, digits and dashes.").arg(excerpt(name, 40));
    if (value.trimmed().contains(control))
        return Message::tr("The header “%1” holds a line break or a control character. Remove it.").arg(name);
    return {};
}

Message urlError(const QString &url)
{
    if (isWebLink(QUrl(url.trimmed())))
        return {};
    return Message::tr("The URL must start with https:// or http:// and name a host.");
}

Message variableNameError(const QString &name)
{
    if (name.isEmpty() || name.contains(u'=') || name.contains(QChar::Null))
        return Message::tr("A variable needs a name, without “=”. Give the name and the value apart.");
    return {};
}

} // namespace patchbay
