#pragma once

#include "core/api/commands/questions.h"
#include "core/base/json.h"

#include <nlohmann/json.hpp>

/// What a server asks of its client, by a request of its own or in an `input_required` result.
namespace patchbay {

struct InputRequest
{
    std::string method;
    Json params;

    bool isElicitation() const { return method == "elicitation/create"; }
    bool isSampling() const { return method == "sampling/createMessage"; }
    bool isForRoots() const { return method == "roots/list"; }
};

/// A result, or else a JSON-RPC error.
struct InputReply
{
    Json result{};
    Json error{};
};

using InputCallback = std::function<void(const InputReply &)>;
/// Takes a request back, after which it gets no reply. It is empty if the request is over already.
using Withdrawal = std::function<void()>;
/// `done` is called at most once, and may come from within the call.
using InputSource = std::function<Withdrawal(const InputRequest &request, InputCallback done)>;

/// The "no" that the specification has for this kind of request.
InputReply refusalOf(const InputRequest &request, const QString &reason);
/// For when nobody has said yes or no.
InputReply cancellationOf(const InputRequest &request, const QString &reason);
/// `roots` is a result for `roots/list`, or empty if there are none.
InputReply rootsReply(const QByteArray &roots);

/// An elicitation or a sampling request as a form, or as a link.
InputQuestion questionFor(const InputRequest &request);
/// An accepted form has the schema's defaults for the fields that it lacks, and no field beyond the schema.
InputReply replyFor(const InputRequest &request, const InputAnswer &answer);

} // namespace patchbay
