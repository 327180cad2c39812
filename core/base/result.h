#pragma once

#include "core/base/error.h"

#include <functional>
#include <variant>

namespace patchbay {

/// A value or the reason why there is none.
template<typename T, typename E = Error>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_outcome(std::in_place_index<0>, std::move(value))
    {}
    Result(E error)
        : m_outcome(std::in_place_index<1>, std::move(error))
    {}

    explicit operator bool() const { return m_outcome.index() == 0; }

    T &operator*() { return std::get<0>(m_outcome); }
    const T &operator*() const { return std::get<0>(m_outcome); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const E &error() const { return std::get<1>(m_outcome); }

private:
    std::variant<T, E> m_outcome;
};

struct Done
{};
using Status = Result<Done>;

/// Receives the outcome of an asynchronous step, once.
template<typename T, typename E = Error>
using Callback = std::function<void(Result<T, E>)>;

} // namespace patchbay
