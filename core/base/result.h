#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <functional>
#include <variant>

namespace patchbay {

/// What went wrong, as far as a program needs to know to choose a remedy or an exit code.
enum class ErrorKind {
    BadInput,
    UnknownName,
    BrokenConfig,
    InvalidEntry,
    EditRefused,
    RuleConflict, ///< A pattern overrides a checkbox.
    File,
    CannotStart,
    Exited,
    Network,
    WrongAddress,
    Http,
    SignInNeeded,
    ScopeMissing,  ///< Another sign-in can ask for it.
    SignInRefused, ///< Signing in the same way again will not help.
    CredentialsRefused,
    Timeout,
    Protocol,
    OverLimit,
    OutcomeUnknown, ///< A request may or may not have been carried out.
    NotConnected,
    ToolHidden,
    Cancelled,
    NotAllowed,  ///< By the entry's policy, or by the user.
    OwnEndpoint, ///< The entry leads back to the home that it is in.
};

void serialize(auto &wire, ErrorKind)
{
    using enum ErrorKind;
    wire("Protocol", Protocol, "BadInput", BadInput, "UnknownName", UnknownName, "BrokenConfig", BrokenConfig,
         "InvalidEntry", InvalidEntry, "EditRefused", EditRefused, "RuleConflict", RuleConflict, "File", File,
         "CannotStart", CannotStart, "Exited", Exited, "Network", Network, "WrongAddress", WrongAddress, "Http", Http,
         "SignInNeeded", SignInNeeded, "ScopeMissing", ScopeMissing, "SignInRefused", SignInRefused,
         "CredentialsRefused", CredentialsRefused, "Timeout", Timeout, "OverLimit", OverLimit, "OutcomeUnknown",
         OutcomeUnknown, "NotConnected", NotConnected, "ToolHidden", ToolHidden, "Cancelled", Cancelled, "NotAllowed",
         NotAllowed, "OwnEndpoint", OwnEndpoint);
}

struct Error
{
    ErrorKind kind = ErrorKind::Protocol;
    Message message{};     ///< Names the cause and, where there is one, the next step.
    QString detail{};      ///< Raw material, such as the last lines of stderr. Never translated.
    Duration retryAfter{}; ///< How long the server has asked to be left alone.

    bool asksForSignIn() const { return kind == ErrorKind::SignInNeeded || kind == ErrorKind::ScopeMissing; }
    bool operator==(const Error &) const = default;
    void serialize(auto &wire) { wire("kind", kind, "message", message, "detail", detail, "retryAfter", retryAfter); }
};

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
