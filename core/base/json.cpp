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
            return std::move(m_root);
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
        m_open.back().keys.push_back(name);
        return true;
    }

    bool end_array() override { return add(close().values); }

    bool end_object() override
    {
        Container members = close();
        Json object = Json::object();
        Json::object_t::Container &pairs = object.get_ref<Json::object_t &>();
        pairs.reserve(members.keys.size());
        std::unordered_map<std::string_view, size_t> positions;
        const bool small = members.keys.size() <= 16;
        for (size_t i = 0; i < members.keys.size(); ++i) {
            if (small) {
                object[members.keys[i]] = std::move(members.values[i]);
            } else if (const auto [known, isNew] = positions.try_emplace(members.keys[i], pairs.size()); isNew) {
                pairs.emplace_back(members.keys[i], std::move(members.values[i]));
            } else {
                pairs[known->second].second = std::move(members.values[i]);
            }
        }
        return add(std::move(object));
    }

    bool parse_error(std::size_t position, const std::string &, const Json::exception &) override
    {
        m_error = {ErrorKind::BadInput, Message::tr("It is not valid JSON (at byte %1).").arg(qint64(position))};
        return false;
    }

private:
    struct Container
    {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool add(Json value)
    {
        if (m_open.empty())
            m_root = std::move(value);
        else
            m_open.back().values.push_back(std::move(value));
        return true;
    }

    bool open()
    {
        if (std::ssize(m_open) == limits::messageDepth) {
            m_error = {
                ErrorKind::OverLimit,
                Message::tr("A message is nested deeper than the limit of %1 levels.").arg(limits::messageDepth)};
            return false;
        }
        m_open.emplace_back();
        return true;
    }

    Container close()
    {
        Container container = std::move(m_open.back());
        m_open.pop_back();
        return container;
    }

    std::vector<Container> m_open;
    Json m_root;
    Error m_error;
};

} // namespace

Result<Json> parseJson(QByteArrayView text)
{
    TreeBuilder builder;
    return builder.take(Json::sax_parse(text.begin(), text.end(), &builder));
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
