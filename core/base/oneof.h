#pragma once

#include <algorithm>
#include <any>
#include <array>

namespace patchbay {

/// A variant for many types. The time to compile a std::variant grows with the square of their number.
/// A type may be listed twice.
template<typename... Types>
class OneOf
{
public:
    static constexpr size_t size = sizeof...(Types);

    template<typename T>
    static consteval size_t indexOf()
    {
        static_assert((std::is_same_v<T, Types> || ...));
        constexpr std::array matches{std::is_same_v<T, Types>...};
        return std::find(matches.begin(), matches.end(), true) - matches.begin();
    }

    template<typename T>
        requires(std::is_same_v<T, Types> || ...)
    OneOf(T value)
        : m_index(indexOf<T>())
        , m_value(std::move(value))
    {}

    size_t index() const { return m_index; }

    template<typename T>
    bool holds() const
    {
        return m_index == indexOf<T>();
    }

    template<typename T>
    const T &get() const
    {
        return std::any_cast<const T &>(m_value);
    }

    template<typename Visitor>
    auto visit(const Visitor &visitor) const
    {
        static constexpr std::array calls{
            +[](const OneOf &self, const Visitor &call) { return call(self.get<Types>()); }...};
        return calls[m_index](*this, visitor);
    }

private:
    size_t m_index;
    std::any m_value;
};

} // namespace patchbay
