#include "core/base/json.h"

#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace patchbay {
namespace {

/// Builds an ordered_json. The library's own builder searches an object for each key that it adds, which is quadratic,
/// and recurses without bound when a deep value is copied.
class TreeBuilder final : public nlohmann::json_sax<Json>
{
public:
    Result<Json> take(bool succeeded)
    {
        if (succeeded)
            return std::move(m_values.back());
        return m_error;
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t &) override { return add(value); }
    bool string(string_t &value) override { return add(value); }
    bool binary(binary_t &) override { return false; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }

    bool key(string_t &name) override
    {
        m_keys.push_back(name);
        return true;
    }

    bool end_array() override
    {
        const auto first = close();
        Json::array_t items(std::make_move_iterator(first), std::make_move_iterator(m_values.end()));
        m_values.erase(first, m_values.end());
        return add(std::move(items));
    }

    bool end_object() override
    {
        const auto first = close();
        const auto firstKey = m_keys.end() - (m_values.end() - first);
        Json object(Json::value_t::object);
        Json::object_t::Container &pairs = object.get_ref<Json::object_t &>();
        pairs.reserve(m_keys.end() - firstKey);

        const bool isSmall = pairs.capacity() <= 16;
        std::unordered_map<std::string_view, size_t> positions;
        auto value = first;
        for (auto key = firstKey; key != m_keys.end(); ++key, ++value) {
            const size_t position =
                isSmall ? std::ranges::find(pairs, *key, &Json::object_t::value_type::first) - pairs.begin()
                        : positions.try_emplace(*key, pairs.size()).first->second;
            if (position < pairs.size())
                pairs[position].second = std::move(*value);
            else
                pairs.emplace_back(isSmall ? std::move(*key) : *key, std::move(*value));
        }
        m_keys.erase(firstKey, m_keys.end());
        m_values.erase(first, m_values.end());
        return add(std::move(object));
    }

    bool parse_error(std::size_t position, const std::string &, const Json::exception &) override
    {
        m_error = invalidJson(qint64(position));
        return false;
    }

private:
    bool add(auto &&value)
    {
        m_values.emplace_back(std::forward<decltype(value)>(value));
        return true;
    }

    bool open()
    {
        if (std::ssize(m_starts) == limits::messageDepth) {
            m_error = tooDeepJson();
            return false;
        }
        m_starts.push_back(std::ssize(m_values));
        return true;
    }

    /// The first value of the container that ends.
    Json::array_t::iterator close()
    {
        const auto first = m_values.begin() + m_starts.back();
        m_starts.pop_back();
        return first;
    }

    /// The members of all open containers, the innermost last.
    Json::array_t m_values;
    std::vector<std::string> m_keys;
    std::vector<qsizetype> m_starts;
    Error m_error;
};

} // namespace

Result<Json> parseJson(QByteArrayView text)
{
    TreeBuilder builder;
    return builder.take(Json::sax_parse(text.begin(), text.end(), &builder));
}

Error invalidJson(qint64 byte)
{
    return {ErrorKind::BadInput, Message::tr("It is not valid JSON (at byte %1).").arg(byte)};
}

Error tooDeepJson()
{
    return {ErrorKind::OverLimit,
            Message::tr("A message is nested deeper than the limit of %1 levels.").arg(limits::messageDepth)};
}

QByteArray dumpJson(const Json &value, JsonLayout layout)
{
    const int indent = layout == JsonLayout::Indented ? 2 : -1;
    return QByteArray::fromStdString(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json &member(const Json &object, std::string_view key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

QString textOf(const Json &value)
{
    return value.is_string() ? QString::fromStdString(value.get_ref<const std::string &>()) : QString();
}

} // namespace patchbay

void nlohmann::adl_serializer<QString>::to_json(patchbay::Json &json, const QString &text)
{
    json = text.toStdString();
}
