#pragma once

#include "core/api/commands/configcommands.h"
#include "core/base/clock.h"
#include "core/base/message.h"
#include "core/base/messagejson.h"
#include "core/config/store/settingsfile.h"

#include <QDateTime>

#include <nlohmann/json.hpp>

#include <variant>

/// Writes and reads values by their type. The names that they have in the control protocol stand beside each type:
///
/// - a struct has `serialize(wire)`, which gives `wire` a name and a member for each of its members, in order;
/// - an enum has a free `serialize(wire, Enum)`, which gives it a name and a value for each enumerator;
/// - a command, or another alternative of a variant, also has a `wireName`.
///
/// Those names are released. Add to them, but never change or remove one.
namespace patchbay::wire {

/// Calls `visit` with each pair of a name and a value among `arguments`.
template<typename Visit, typename... Arguments>
void forEachPair(const Visit &visit, Arguments &&...arguments)
{
    const char *name = nullptr;
    const auto take = [&]<typename Argument>(Argument &argument) {
        if constexpr (std::is_array_v<Argument>)
            name = argument;
        else
            visit(name, argument);
    };
    (take(arguments), ...);
}

template<typename T, typename Pairs, size_t... Index>
constexpr bool listsEveryMember(std::index_sequence<Index...> /*members*/)
{
    return requires(std::tuple_element_t<2 * Index + 1, Pairs>... members) { T{members...}; }
           && !requires(std::tuple_element_t<2 * Index + 1, Pairs>... members) { T{members..., {}}; };
}

template<typename T, typename Visit>
void forEachField(T &value, const Visit &visit)
{
    if constexpr (!std::is_empty_v<T>) {
        auto wire = [&]<typename... Arguments>(Arguments &...arguments) {
            static_assert(
                listsEveryMember<T, std::tuple<Arguments &...>>(std::make_index_sequence<sizeof...(Arguments) / 2>()),
                "serialize() must list every member, in order");
            forEachPair(visit, arguments...);
        };
        value.serialize(wire);
    }
}

template<typename Enum>
const std::vector<std::pair<std::string, Enum>> &namesOf()
{
    static const auto names = [] {
        std::vector<std::pair<std::string, Enum>> pairs;
        auto wire = [&](auto &&...arguments) {
            forEachPair([&](const char *name, Enum value) { pairs.emplace_back(name, value); }, arguments...);
        };
        serialize(wire, Enum());
        return pairs;
    }();
    return names;
}

template<typename T, template<typename...> class Template>
constexpr bool isA = false;
template<template<typename...> class Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

/// Calls `visit` with a default value of each of the variant's alternatives.
template<template<typename...> class Variant, typename... Alternatives, typename Visit>
void forEachAlternative(std::type_identity<Variant<Alternatives...>> /*variant*/, Visit visit)
{
    (visit(Alternatives{}), ...);
}

template<typename T>
Json write(const T &value);
template<typename T>
void read(const Json &json, T &value);

// Values with a form of their own.

inline Json write(const QString &text)
{
    return text;
}
inline Json write(const QByteArray &bytes)
{
    return bytes.toStdString();
}
inline Json write(const Duration &duration)
{
    return duration.count();
}
inline Json write(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

inline Json write(const Message &message)
{
    return messageToJson(message);
}

inline Json write(const Settings &settings)
{
    Json object = Json::object();
    for (const Setting &row : settingTable)
        object[row.wireName] = settings.contains(row.key) ? settingToJson(row, settings.valueOf(row)) : Json();
    return object;
}
inline Json write(const ChangeSettings &command)
{
    return write(command.changes);
}

inline void read(const Json &json, Settings &settings)
{
    for (const Setting &row : settingTable) {
        if (const QVariant value = settingFromJson(row, member(json, row.wireName)); value.isValid())
            settings.set(row, value);
    }
}
inline void read(const Json &json, ChangeSettings &command)
{
    read(json, command.changes);
}
inline void read(const Json &json, QString &text)
{
    text = textOf(json);
}
inline void read(const Json &json, QByteArray &bytes)
{
    bytes = json.is_string() ? QByteArray::fromStdString(json.get_ref<const std::string &>()) : bytes;
}
inline void read(const Json &json, Duration &duration)
{
    duration = json.is_number_integer() ? Duration(json.get<qint64>()) : duration;
}
inline void read(const Json &json, QDateTime &time)
{
    time = QDateTime::fromString(textOf(json), Qt::ISODateWithMs);
}

inline void read(const Json &json, Message &message)
{
    message = messageFromJson(json);
}

template<typename T>
Json write(const T &value)
{
    if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (std::is_enum_v<T>) {
        for (const auto &[name, candidate] : namesOf<T>()) {
            if (candidate == value)
                return name;
        }
        Q_ASSERT_X(false, "wire::write", "serialize() does not name this enumerator");
        return {};
    } else if constexpr (isA<T, std::optional>) {
        return value ? write(*value) : Json();
    } else if constexpr (isA<T, std::pair>) {
        return Json::array({write(value.first), write(value.second)});
    } else if constexpr (isA<T, QList>) {
        Json items = Json::array();
        for (const auto &item : value)
            items.push_back(write(item));
        return items;
    } else if constexpr (isA<T, std::variant>) {
        return std::visit([]<typename Held>(const Held &held) { return Json{{Held::wireName, write(held)}}; }, value);
    } else {
        Json object(Json::value_t::object);
        auto &fields = object.get_ref<Json::object_t &>();
        fields.reserve(24); // An object that grows copies its members.

        // serialize() serves reading too, so it is not const.
        forEachField(const_cast<T &>(value),
                     [&](const char *name, const auto &field) { fields.emplace_back(name, write(field)); });
        return object;
    }
}

template<typename T>
void readScalar(const Json &json, T &value)
{
    if constexpr (std::is_enum_v<T>) {
        for (const auto &[name, candidate] : namesOf<T>()) {
            if (json.is_string() && json.get_ref<const std::string &>() == name)
                value = candidate;
        }
    } else if (std::is_same_v<T, bool> ? json.is_boolean()
               : std::is_integral_v<T> ? json.is_number_integer()
                                       : json.is_number()) {
        value = json.get<T>();
    }
}

template<typename T>
void read(const Json &json, T &value)
{
    if (json.is_null())
        return;
    if constexpr (std::is_scalar_v<T>) {
        readScalar(json, value);
    } else if constexpr (isA<T, std::optional>) {
        read(json, value.emplace());
    } else if constexpr (isA<T, std::pair>) {
        if (json.is_array() && json.size() == 2) {
            read(json[0], value.first);
            read(json[1], value.second);
        }
    } else if constexpr (isA<T, QList>) {
        constexpr qsizetype maxItems = 1'000'000;
        for (const Json &item : json) {
            if (!item.is_number() && !item.is_null() && value.size() < maxItems)
                read(item, value.emplaceBack());
        }
    } else if constexpr (isA<T, std::variant>) {
        forEachAlternative(std::type_identity<T>(), [&]<typename Held>(Held held) {
            if (json.contains(Held::wireName)) {
                read(json[Held::wireName], held);
                value = std::move(held);
            }
        });
    } else {
        forEachField(value, [&](const char *name, auto &field) { read(member(json, name), field); });
    }
}

} // namespace patchbay::wire
