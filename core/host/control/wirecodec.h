#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"
#include "core/base/messagejson.h"

#include <QDateTime>

#include <nlohmann/json.hpp>

#include <variant>

/// Writes and reads values by their type. A struct or an enum takes part once it is listed with one of the two macros.
namespace patchbay::wire {

template<typename T>
struct Layout;

/// The names are the protocol's, one for each member in order. A member that is not listed fails the build.
#define PATCHBAY_WIRE_STRUCT(Type, ...)                                                                                \
    template<>                                                                                                         \
    struct Layout<Type>                                                                                                \
    {                                                                                                                  \
        static constexpr const char *typeName = #Type;                                                                 \
        static constexpr const char *names = #__VA_ARGS__;                                                             \
        static auto membersOf([[maybe_unused]] auto &whole)                                                            \
        {                                                                                                              \
            __VA_OPT__(auto &[__VA_ARGS__] = whole;)                                                                   \
            return std::tie(__VA_ARGS__);                                                                              \
        }                                                                                                              \
    }

#define PATCHBAY_WIRE_ENUM(Type, ...)                                                                                  \
    template<>                                                                                                         \
    struct Layout<Type>                                                                                                \
    {                                                                                                                  \
        static constexpr const char *names = #__VA_ARGS__;                                                             \
        static auto values()                                                                                           \
        {                                                                                                              \
            using enum Type;                                                                                           \
            return std::array{__VA_ARGS__};                                                                            \
        }                                                                                                              \
    }

template<typename T>
const std::vector<std::string> &namesIn()
{
    static const std::vector<std::string> names = [] {
        std::vector<std::string> split;
        for (const QByteArray &name : QByteArray(Layout<T>::names).split(','))
            split.push_back(name.trimmed().toStdString());
        return split;
    }();
    return names;
}

template<typename T, template<typename...> class Template>
constexpr bool isA = false;
template<template<typename...> class Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

/// Calls `visit` with a default value of each of the variant's alternatives.
template<typename... Alternatives, typename Visit>
void forEachAlternative(std::type_identity<std::variant<Alternatives...>> /*variant*/, Visit visit)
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
        const auto values = Layout<T>::values();
        return namesIn<T>().at(std::ranges::find(values, value) - values.begin());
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
        return std::visit([]<typename Held>(const Held &held) { return Json{{Layout<Held>::typeName, write(held)}}; },
                          value);
    } else {
        Json object(Json::value_t::object);
        object.get_ref<Json::object_t &>().reserve(namesIn<T>().size());
        [[maybe_unused]] auto name = namesIn<T>().begin();
        std::apply([&](const auto &...members) { (object.emplace(*name++, write(members)), ...); },
                   Layout<T>::membersOf(value));
        return object;
    }
}

template<typename T>
void readScalar(const Json &json, T &value)
{
    if constexpr (std::is_enum_v<T>) {
        const std::vector<std::string> &names = namesIn<T>();
        if (const auto name = std::ranges::find(names, json.is_string() ? json.get<std::string>() : "");
            name != names.end())
            value = Layout<T>::values().at(name - names.begin());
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
        constexpr qsizetype mostItems = 1'000'000;
        for (const Json &item : json) {
            if (!item.is_number() && !item.is_null() && value.size() < mostItems)
                read(item, value.emplaceBack());
        }
    } else if constexpr (isA<T, std::variant>) {
        forEachAlternative(std::type_identity<T>(), [&]<typename Held>(Held held) {
            if (json.contains(Layout<Held>::typeName)) {
                read(json[Layout<Held>::typeName], held);
                value = std::move(held);
            }
        });
    } else {
        [[maybe_unused]] auto name = namesIn<T>().begin();
        std::apply([&](auto &...members) { (read(member(json, *name++), members), ...); }, Layout<T>::membersOf(value));
    }
}

} // namespace patchbay::wire
