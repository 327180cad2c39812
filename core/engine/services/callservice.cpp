#include "core/base/bytes/maskedjson.h"
#include "core/base/workerpool.h"
#include "core/engine/records/savedcallfile.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

/// Carries a ServerCall for a command of the control protocol.
class CommandCall final : public Task
{
public:
    CommandCall(const EngineContext &engine, JobOf<CallResult> &job, bool masksSecrets)
        : m_engine(engine)
        , m_job(job)
        , m_masksSecrets(masksSecrets)
    {}

    /// `json` is an agent's parameters, or a user's arguments.
    void start(const RelayedRequest &request, const ServerCall::Origin &origin, const QByteArray &json)
    {
        const auto read = [json]() -> Result<RawObject> {
            const Result<RawJson> scanned = RawJson::scan(json);
            if (scanned && scanned->isObject())
                return RawObject(*scanned);
            const Message cause = Message::tr("The arguments must be a JSON object, such as {\"name\": \"value\"}. %1");
            return Error{ErrorKind::BadInput, cause.arg(scanned ? Message() : scanned.error().message)};
        };
        computeBySize(json.size(), this, read,
                      [this, request = request, origin](const Result<RawObject> &object) mutable {
                          if (!object) {
                              m_job.fail(object.error());
                              return;
                          }
                          if (origin.isUser)
                              request.params.set("arguments", object->toRaw());
                          else
                              request.params = *object;
                          send(request, origin);
                      });
    }

private:
    void stop() override { m_call.reset(); }

    void send(const RelayedRequest &request, const ServerCall::Origin &origin)
    {
        if (const Result<Supervisor *> server = m_engine.servers.find(request.server); server && m_masksSecrets)
            m_redactor = (*server)->redactor();
        const CallListener listener{[this](const Progress &progress) { emit m_job.progressed(progress); },
                                    [this](const Result<RelayedReply> &reply) { onFinished(reply); }};
        m_call.emplace(m_engine.callContext(), request, origin, listener);
        m_call->start();
    }

    void onFinished(const Result<RelayedReply> &reply)
    {
        if (!reply) {
            m_job.fail(reply.error());
            return;
        }
        const auto write = [reply = *reply, redactor = m_redactor] {
            if (reply.refusal.exists())
                return CallResult{
                    .json = {}, .isError = true, .refusal = maskedJson(reply.refusal.toByteArray(), redactor)};
            return CallResult{.json = maskedJson(reply.result.toRaw().toByteArray(), redactor),
                              .isError = reply.result["isError"].isTrue(),
                              .wantsInput = reply.result["resultType"].is("input_required")};
        };
        computeBySize(reply->result.size(), this, write, m_job.finisher());
    }

    const EngineContext &m_engine;
    JobOf<CallResult> &m_job;
    bool m_masksSecrets;
    Redactor m_redactor;
    std::optional<ServerCall> m_call;
};

void callTool(const EngineContext &engine, const CallTool &command, JobOf<CallResult> &job)
{
    job.own(makeTask<CommandCall>(engine, job, command.masksSecrets))
        ->start({.server = command.server,
                 .method = "tools/call",
                 .tool = command.tool,
                 .client = {.name = job.caller().name}},
                {.isUser = true, .takesQuestions = command.takesQuestions}, command.arguments);
}

void forwardRequest(const EngineContext &engine, const ForwardRequest &command, JobOf<CallResult> &job)
{
    job.own(makeTask<CommandCall>(engine, job, command.masksSecrets))
        ->start({.server = command.server,
                 .method = command.method.toStdString(),
                 .tool = command.tool,
                 .client = command.client},
                {.agent = command.client.id}, command.params);
}

SavedCallFile savedCallsOf(const EngineContext &engine, const auto &command)
{
    return {engine.config.home(), command.server, command.tool};
}

void readSavedCalls(const EngineContext &engine, const ReadSavedCalls &command, JobOf<QList<SavedCall>> &job)
{
    runInPool(&job, [file = savedCallsOf(engine, command)] { return file.read(); }, job.finisher());
}

void saveCall(const EngineContext &engine, const SaveCall &command, JobOf<QList<SavedCall>> &job)
{
    if (engine.serverFor(job, command.server))
        runInPool(
            &job, [file = savedCallsOf(engine, command), command] { return file.save(command.call); }, job.finisher());
}

void deleteSavedCall(const EngineContext &engine, const DeleteSavedCall &command, JobOf<QList<SavedCall>> &job)
{
    runInPool(
        &job, [file = savedCallsOf(engine, command), command] { return file.remove(command.name); }, job.finisher());
}

} // namespace

void addCallService(Handlers &handlers)
{
    handlers.add(callTool, forwardRequest, readSavedCalls, saveCall, deleteSavedCall);
}

} // namespace patchbay
