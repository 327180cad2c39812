#include "core/mcp/protocol/lookalikekeys.h"

#include <QHash>

#include <nlohmann/json.hpp>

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

void dropLookalikesIn(Json &object)
{
    static const QHash<QString, std::string> checkedKeys = [] {
        QHash<QString, std::string> keys;
        for (const char *key : {"name", "arguments", "_meta", "uri", "ref", "type", "argument", "context",
                                "inputResponses", "requestState", "task"})
            keys.insert(foldedKey(key), key);
        return keys;
    }();
    if (!object.is_object())
        return;
    Json::object_t kept;
    for (auto &[key, value] : object.get_ref<Json::object_t &>()) {
        if (checkedKeys.value(foldedKey(key), key) == key)
            kept.emplace_back(key, std::move(value));
    }
    object = std::move(kept);
}

} // namespace

void dropLookalikes(Json &params)
{
    dropLookalikesIn(params);
    if (params.contains("ref"))
        dropLookalikesIn(params["ref"]);
}

Status refuseLookalikes(const Json &arguments, const std::vector<std::string> &path)
{
    const Json *object = &arguments;
    for (const std::string &step : path) {
        if (!object->is_object())
            break;
        const QString folded = foldedKey(step);
        for (const auto &[key, value] : object->items()) {
            if (key != step && foldedKey(key) == folded) {
                return Error{ErrorKind::BadInput,
                             Message::tr("The server might read the argument “%1” as “%2”. Send only “%2”.")
                                 .arg(QString::fromStdString(key))
                                 .arg(QString::fromStdString(step))};
            }
        }
        object = &member(*object, step);
    }
    return Done{};
}

} // namespace patchbay
