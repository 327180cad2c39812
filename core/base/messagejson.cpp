#include "core/base/messagejson.h"

#include "core/base/rewordings.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// A message without a row has its text as its id.
QByteArray lookUp(const QString &key, const char *Rewording::*from, const char *Rewording::*to)
{
    const QByteArray bytes = key.toUtf8();
    const auto row = std::ranges::find_if(rewordings, [&](const Rewording &each) { return bytes == each.*from; });
    return row == rewordings.end() ? bytes : QByteArray((*row).*to);
}

/// Gives an upper bound of its length in words. One that would pass the limit, as a few nested patterns can, is
/// dropped.
qsizetype readMessage(const Json &json, Message &message)
{
    constexpr size_t maxArguments = 9;
    constexpr qsizetype maxMessageLength = 1'000'000;
    const bool hasPattern = json.is_array() && !json.empty();
    const QString text = textOf(hasPattern ? json[0] : json).left(maxMessageLength);
    message =
        hasPattern ? Message::tr(lookUp(text, &Rewording::id, &Rewording::text).constData()) : Message::verbatim(text);
    qsizetype length = text.size() + 1;
    for (size_t i = 1; hasPattern && i < json.size() && i <= maxArguments; ++i) {
        Message argument;
        length += readMessage(json[i], argument) * std::max<qsizetype>(1, text.count(u'%' + QString::number(i)));
        message = message.arg(argument);
    }
    if (length <= maxMessageLength + 1)
        return length;
    message = {};
    return 1;
}

} // namespace

Json messageToJson(const Message &message)
{
    if (message.isVerbatim())
        return message.text();
    Json parts = Json::array({lookUp(message.text(), &Rewording::text, &Rewording::id).toStdString()});
    for (const Message &argument : message.arguments())
        parts.push_back(messageToJson(argument));
    return parts;
}

Message messageFromJson(const Json &json)
{
    Message message;
    readMessage(json, message);
    return message;
}

} // namespace patchbay
