#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <nlohmann/json_fwd.hpp>

namespace patchbay {

/// Keeps the order of keys, so that what a server sent can be passed on unchanged.
using Json = nlohmann::ordered_json;

/// The one way to make a tree: in linear time, within the depth limit, without exceptions. What is only passed on stays
/// a RawJson.
Result<Json> parseJson(QByteArrayView text);
Error invalidJson(qint64 byte);
Error tooDeepJson();

enum class JsonLayout { Compact, Indented };
QByteArray dumpJson(const Json &value, JsonLayout layout = JsonLayout::Compact);

/// The member `key`, or null if `object` lacks it or is no object.
const Json &member(const Json &object, std::string_view key);
/// The string, or an empty one if `value` is of another type.
QString textOf(const Json &value);

} // namespace patchbay

/// Lets a QString stand wherever a Json is built.
template<>
struct nlohmann::adl_serializer<QString>
{
    static void to_json(patchbay::Json &json, const QString &text); // NOLINT(readability-identifier-naming)
};
