#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <functional>
#include <optional>

namespace patchbay {

/// What went wrong, as far as a program needs to know to choose a remedy or an exit code.
enum class ErrorKind {
    BadInput,
    UnknownName,
    BrokenConfig,
    InvalidEntry,
    EditRefused,
    EditOutdated, ///< An edit can no longer be undone or redone. It leaves the engine as EditRefused.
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
        : m_value(std::in_place, std::move(value))
    {}
    Result(E error)
        : m_error(std::move(error))
    {}

    explicit operator bool() const { return m_value.has_value(); }

    T &operator*() { return m_value.value(); }
    const T &operator*() const { return m_value.value(); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const E &error() const { return m_error.value(); }

private:
    // One of the two is set. A std::variant for each T would take much longer to compile.
    std::optional<T> m_value;
    std::optional<E> m_error;
};

struct Done
{};
using Status = Result<Done>;

/// Receives the outcome of an asynchronous step, once.
template<typename T, typename E = Error>
using Callback = std::function<void(Result<T, E>)>;

} // namespace patchbay
