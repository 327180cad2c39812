#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

namespace patchbay {

/// What went wrong, as far as a program needs to know to choose a remedy or an exit code.
enum class ErrorKind {
    BadInput,
    UnknownName,
    BrokenConfig,
    InvalidEntry,
    EditRefused,
    RuleConflict, ///< A pattern stands in the way of a checkbox.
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
    NotAllowed,  ///< By the entry's policy, or by the person.
    OwnEndpoint, ///< The entry leads back to the home that it is in.
};

struct Error
{
    ErrorKind kind = ErrorKind::Protocol;
    Message message{};     ///< Names the cause and, where there is one, the next step.
    QString detail{};      ///< Raw material, such as the last lines of stderr. Never translated.
    Duration retryAfter{}; ///< How long the server has asked to be left alone.

    bool asksForSignIn() const { return kind == ErrorKind::SignInNeeded || kind == ErrorKind::ScopeMissing; }
    bool operator==(const Error &) const = default;
};

} // namespace patchbay
