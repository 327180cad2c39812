#include "models/schema/schema.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace patchbay {

namespace {

/// The bound that `number` breaks, in words.
QString brokenBound(const Schema &schema, double number)
{
    if (const auto &[least, isExclusive] = schema.minimum;
        least.exists() && (isExclusive ? number <= least.toDouble() : number < least.toDouble()))
        return (isExclusive ? Schema::tr("greater than %1") : Schema::tr("at least %1")).arg(displayText(least));
    if (const auto &[most, isExclusive] = schema.maximum;
        most.exists() && (isExclusive ? number >= most.toDouble() : number > most.toDouble()))
        return (isExclusive ? Schema::tr("less than %1") : Schema::tr("at most %1")).arg(displayText(most));
    return {};
}

QString rangeFault(const Schema &schema, double number, const QString &sentence)
{
    const QString bound = brokenBound(schema, number);
    return bound.isEmpty() ? bound : sentence.arg(bound);
}

bool fitsFormat(const QString &text, const QString &format)
{
    static const QRegularExpression email(R"(^[^@\s]+@[^@\s]+$)");
    if (format == "email")
        return text.contains(email);
    if (format == "date")
        return QDate::fromString(text, Qt::ISODate).isValid();
    if (format == "date-time")
        return QDateTime::fromString(text, Qt::ISODate).isValid();
    return format != "uri" || !QUrl(text).isRelative();
}

QString textFault(const Schema &schema, const QString &text)
{
    if (!fitsFormat(text, schema.format))
        return Schema::tr("Use this format: %1").arg(schema.hint());
    // A pattern that PCRE cannot read, or gives up on, is left to the server.
    if (const QRegularExpression pattern(schema.pattern); pattern.isValid()) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.isValid() && !match.hasMatch())
            return Schema::tr("It must match %1").arg(excerpt(schema.pattern, 100));
    }
    return rangeFault(schema, double(text.toUcs4().size()), Schema::tr("Its length must be %1."));
}

bool isWholeNumber(const RawJson &value)
{
    return value.isNumber() && std::trunc(value.toDouble()) == value.toDouble();
}

bool fitsALineEdit(const QString &text)
{
    constexpr qsizetype maxLength = 10'000;
    return text.size() <= maxLength && std::ranges::none_of(text, [](QChar each) {
               return each.category() == QChar::Other_Control || each == QChar::ReplacementCharacter;
           });
}

} // namespace

RawJson Schema::startingValue() const
{
    if (!defaultValue.isNull())
        return defaultValue;
    RawObject object;
    for (const auto &[name, isRequired, schema] : properties) {
        const RawJson value = isRequired && !schema->isNullable ? schema->startingValue() : schema->defaultValue;
        if (!value.isNull())
            object.append({RawJson::string(name), value});
    }
    return object.isEmpty() ? RawJson() : object.toRaw();
}

RawJson Schema::valueIfEmpty() const
{
    if (!defaultValue.isNull())
        return defaultValue;
    if (isNullable)
        return RawJson::read("null");
    if (kind == Kind::OneOption && options.size() == 1)
        return options.first().value;
    if (kind == Kind::List || kind == Kind::SomeOptions)
        return RawJson::array({});
    if (kind != Kind::Object)
        return {};
    RawObject object;
    for (const auto &[name, isRequired, schema] : properties) {
        if (const RawJson value = isRequired ? schema->valueIfEmpty() : RawJson(); value.exists())
            object.append({RawJson::string(name), value});
    }
    return object.toRaw();
}

bool Schema::canEdit(const RawJson &value) const
{
    if (value.isNull())
        return true;
    switch (kind) {
    case Kind::Any:
        return true;
    case Kind::Text:
        return value.isString() && fitsALineEdit(value.toString());
    case Kind::Integer:
    case Kind::Number:
        return value.isNumber();
    case Kind::OneOption:
        return indexOf(value) >= 0;
    case Kind::SomeOptions: {
        QSet<qsizetype> seen{-1};
        const QList<RawJson> items = value.items();
        for (const RawJson &each : items.first(std::min(items.size(), options.size())))
            seen.insert(indexOf(each));
        return value.isArray() && seen.size() == items.size() + 1;
    }
    case Kind::List:
        return value.isArray();
    case Kind::Object:
        return value.isObject();
    }
    Q_UNREACHABLE();
}

QString Schema::faultOf(const RawJson &value) const
{
    if (value.isNull())
        return {};
    switch (kind) {
    case Kind::Any:
        return {};
    case Kind::Text:
        return value.isString() ? textFault(*this, value.toString()) : tr("Enter text, in quotes.");
    case Kind::Integer:
        return isWholeNumber(value) ? rangeFault(*this, value.toDouble(), tr("It must be %1."))
                                    : tr("Enter a whole number, such as 3.");
    case Kind::Number:
        return value.isNumber() ? rangeFault(*this, value.toDouble(), tr("It must be %1."))
                                : tr("Enter a number, such as 2.5.");
    case Kind::OneOption:
        return indexOf(value) >= 0 ? QString()
                                   : tr("Enter one of the allowed values, such as %1.")
                                         .arg(excerpt(QString::fromUtf8(options.first().value.text()), 80));
    case Kind::SomeOptions:
    case Kind::List:
        return value.isArray() ? rangeFault(*this, double(value.items().size()), tr("The number of items must be %1."))
                               : tr("Enter a list, such as [1, 2].");
    case Kind::Object:
        return value.isObject() ? QString() : tr("Enter one JSON object, such as {\"name\": \"value\"}.");
    }
    Q_UNREACHABLE();
}

QString Schema::hint() const
{
    static const QHash<QString, QString> examples{{"date", "2026-01-31"},
                                                  {"date-time", "2026-01-31T09:00:00Z"},
                                                  {"email", "name@example.com"},
                                                  {"uri", "https://example.com"}};
    if (kind == Kind::Text)
        return examples.value(format);
    return kind == Kind::Integer ? tr("Whole number") : kind == Kind::Number ? tr("Number") : tr("JSON");
}

qsizetype Schema::indexOf(const RawJson &value) const
{
    const RawJson wanted = value.isString() ? RawJson::string(value.toString()) : value;
    const auto found = std::ranges::find(options, wanted, &Option::value);
    return found == options.end() ? -1 : found - options.begin();
}

QString displayText(const RawJson &value)
{
    return value.isString() ? value.toString() : QString::fromUtf8(value.text());
}

} // namespace patchbay
