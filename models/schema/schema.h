#pragma once

#include "core/base/bytes/rawjson.h"

#include <QCoreApplication>

#include <memory>

namespace patchbay {

struct Schema;
using SchemaPtr = std::shared_ptr<const Schema>;

/// What a form needs to know of one value's JSON Schema. It is no validator: the server has the last word. Values are
/// RawJson, so that no digit of a large number is lost, and an absent one has not been entered.
struct Schema
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::Schema)

public:
    enum class Kind {
        Any, ///< A form cannot express it, so it is typed as JSON.
        Text,
        Integer,
        Number,
        OneOption,
        SomeOptions,
        List,
        Object,
    };

    struct Option
    {
        RawJson value;
        QString title;
    };

    struct Property
    {
        QString name;
        bool isRequired = false;
        SchemaPtr schema;
    };

    struct Bound
    {
        RawJson number{}; ///< Absent if there is no bound.
        bool isExclusive = false;
    };

    /// What a new form holds: the defaults, except those inside an optional object, which would make it count as
    /// filled.
    RawJson startingValue() const;
    /// What a required value is if nothing is entered. Absent if something has to be.
    RawJson valueIfEmpty() const;
    /// Whether this kind of editor gives `value` back as it is.
    bool canEdit(const RawJson &value) const;
    /// A sentence, or nothing if the value will do. Items and properties are not looked at.
    QString faultOf(const RawJson &value) const;
    /// An example of its format, or its type in words.
    QString hint() const;
    /// -1 if the value is none of the options.
    qsizetype indexOf(const RawJson &value) const;

    Kind kind = Kind::Any;
    QString title{};
    QString description{};
    RawJson defaultValue{};
    bool isNullable = false;
    Bound minimum{}; ///< Of a number, or of the count of characters or items.
    Bound maximum{};
    QString format{};
    QString pattern{};
    QList<Option> options{};
    SchemaPtr item{}; ///< Of a List.
    QList<Property> properties{};
    qsizetype cost = 1; ///< About how many widgets edit it, while its lists are empty.
};

/// A string without its quotes, and any other value as JSON.
QString displayText(const RawJson &value);

} // namespace patchbay
