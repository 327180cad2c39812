#include "core/engine/records/callhistory.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr qsizetype maxUnwritten = 100'000;
constexpr qsizetype maxPayloadLength = 64 * limits::kibibyte;

CallOutcome outcomeOf(const Result<RelayedReply> &reply)
{
    using enum CallOutcome;
    if (reply)
        return reply->refusal.exists()                            ? Failed
               : reply->result["isError"].isTrue()                ? ToolError
               : reply->result["resultType"].is("input_required") ? InputRequired
                                                                  : Succeeded;
    const ErrorKind kind = reply.error().kind;
    return kind == ErrorKind::Cancelled                                     ? Cancelled
           : kind == ErrorKind::ToolHidden || kind == ErrorKind::NotAllowed ? Refused
                                                                            : Failed;
}

/// What a tool says in a result with `isError`.
QString toolErrorText(const RawObject &result)
{
    QStringList texts;
    for (const RawJson &item : result["content"].items()) {
        if (const RawJson text = item["text"]; text.isString())
            texts.append(text.toString());
    }
    const RawJson structured = result["structuredContent"];
    return texts.isEmpty() && !structured.isNull() ? QString::fromUtf8(structured.text()) : texts.join(u' ');
}

Message causeOfReply(const Result<RelayedReply> &reply)
{
    if (!reply)
        return reply.error().message;
    if (const RawJson &refusal = reply->refusal; refusal.exists())
        return Message::tr("%1 (error %2)")
            .arg(refusal["message"].toString())
            .arg(QString::fromUtf8(refusal["code"].text()));
    return reply->result["isError"].isTrue() ? Message::verbatim(toolErrorText(reply->result)) : Message();
}

/// Masked before excerpt() joins the lines of a secret, and again after it has removed what might split one.
QString maskedErrorText(const Redactor &redactor, const QString &text)
{
    const QString start = text.left(32 * limits::callErrorCharacters);
    return text.isEmpty() ? text : redactor.redact(excerpt(redactor.redact(start), limits::callErrorCharacters));
}

QByteArray startOf(const RelayedReply &reply, qsizetype length)
{
    const RawJson json = reply.refusal.exists() ? reply.refusal : reply.result.toRaw();
    return json.text().first(std::min(length, json.size())).toByteArray();
}

} // namespace

CallHistory::CallHistory(const QString &ownFolder, Clock &clock)
    : m_file(ownFolder)
    , m_clock(clock)
    , m_watcher({m_file.path()}, clock)
{
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        ++m_revision;
        emit changed();
    });
}

CallHistory::~CallHistory()
{
    if (!m_unwritten.isEmpty() || m_mustForgetPayloads)
        write();
}

void CallHistory::follow(const Settings &settings)
{
    m_keepsPayloads = settings.get<bool>("keep_payloads");
    m_mayHoldPayloads |= m_keepsPayloads;
    if (m_keepsPayloads || !settings.contains("keep_payloads") || !std::exchange(m_mayHoldPayloads, false))
        return;
    for (Ended &ended : m_unwritten)
        ended.call.arguments = ended.result = {};
    m_mustForgetPayloads = true;
    scheduleWrite();
}

void CallHistory::add(Call call, const Result<RelayedReply> &reply)
{
    call.record.outcome = outcomeOf(reply);
    call.record.cause = causeOfReply(reply).withVerbatimParts(
        [&call](const QString &part) { return maskedErrorText(call.redactor, part); });
    // More than is kept, so that a secret which straddles the cut is still masked.
    const qsizetype kept = m_keepsPayloads && m_unwritten.size() < 1000 ? 2 * maxPayloadLength : 0;
    call.arguments = call.arguments.left(kept);
    if (m_unwritten.size() == maxUnwritten - 1)
        qCWarning(lcStorage) << "Too many calls wait for the history, so further ones are left out.";
    if (m_unwritten.size() < maxUnwritten)
        m_unwritten.append({std::move(call), reply && kept > 0 ? startOf(*reply, kept) : QByteArray()});
    scheduleWrite();
}

CallDatabase::Entry CallHistory::entryOf(const Ended &ended)
{
    const Redactor &redactor = ended.call.redactor;
    const auto stored = [&](const QByteArray &json) {
        return json.isEmpty() ? QString()
                              : redactor.redact(QString::fromUtf8(json)).left(maxPayloadLength)
                                    + (json.size() > maxPayloadLength ? "…" : "");
    };
    CallRecord record = ended.call.record;
    record.agent = excerpt(record.agent, 200);
    record.tool = excerpt(record.tool, 200);
    return {record, {stored(ended.call.arguments), stored(ended.result)}};
}

void CallHistory::scheduleWrite()
{
    if (!m_nextWrite)
        m_nextWrite = m_clock.after(Duration(500), [this] { write(); });
}

void CallHistory::write()
{
    const bool forgets = std::exchange(m_mustForgetPayloads, false);
    const QList<Ended> calls = std::exchange(m_unwritten, {});
    const auto work = [file = m_file, calls, forgets, now = m_clock.wallTime()] {
        QList<CallDatabase::Entry> entries;
        std::ranges::transform(calls, std::back_inserter(entries), entryOf);
        const Status forgotten = forgets ? file.forgetPayloads() : Done{};
        return forgotten && !entries.isEmpty() ? file.append(entries, now) : forgotten;
    };
    runInPool(this, work, [this, calls, forgets](const Status &written) {
        m_nextWrite.reset();
        if (m_problem.isEmpty())
            logFailure(lcStorage(), "write the call history", written);
        m_problem = written ? Message() : written.error().message;
        const bool wasBusy = !written && written.error().kind == ErrorKind::Timeout;
        if (wasBusy)
            m_unwritten = (calls + m_unwritten).mid(0, maxUnwritten);
        ++m_revision;
        emit changed();
        if (wasBusy || !m_unwritten.isEmpty() || m_mustForgetPayloads)
            scheduleWrite();
        m_mustForgetPayloads |= forgets && !written; // With the next write.
    });
}

} // namespace patchbay
