#include "core/traffic/trafficlog.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace patchbay {

namespace {

/// More than is shown, so that a secret which straddles the cut is still masked.
constexpr qsizetype maxKeptBytes = limits::trafficMessageCharacters + limits::logLineBytes;

qsizetype shownSize(const SharedBytes &message)
{
    return std::min(message.size(), limits::trafficMessageCharacters);
}

TrafficEntry maskedEntry(const TrafficLog::Record &record)
{
    TrafficEntry entry = record.entry;
    const auto masked = [&](QString text) {
        for (const std::shared_ptr<const Redactor> &redactor : record.redactors)
            text = redactor->maskKnown(text);
        return text;
    };
    const auto shown = [](const QString &text) { return Redactor().redact(withoutControls(text)); };
    const auto messageText = [&](const SharedBytes &bytes) {
        const QString text = masked(QString::fromUtf8(bytes.view()));
        const bool isCut = bytes.size() == maxKeptBytes || text.size() > limits::trafficMessageCharacters;
        entry.isCut |= isCut;
        return shown(isCut ? text.left(std::min(text.size() * 2 / 3, limits::trafficMessageCharacters)) : text);
    };
    entry.title = shown(masked(entry.title).left(300));
    entry.request = messageText(record.request);
    entry.reply = messageText(record.reply);
    return entry;
}

} // namespace

TrafficLog::Note::Note(TrafficLog *log, TrafficKind kind, const QString &title, const SharedBytes &request)
    : m_log(log)
{
    if (!log)
        return;
    m_number = ++log->m_lastNumber;
    log->publish(log->m_records.emplace_back(
        Record{.entry = {m_number, QDateTime::currentMSecsSinceEpoch(), kind, title.left(1000)},
               .request = log->keep(request),
               .redactors = {log->m_redactor, log->m_redactor},
               .started = log->m_clock.now()}));
}

TrafficLog::Note &TrafficLog::Note::operator=(Note &&other) noexcept
{
    end(TrafficOutcome::Cancelled);
    m_log = std::exchange(other.m_log, nullptr);
    m_number = other.m_number;
    return *this;
}

void TrafficLog::Note::end(TrafficOutcome outcome, const SharedBytes &reply, const Message &failure)
{
    TrafficLog *log = std::exchange(m_log, nullptr);
    if (!log || m_number < log->m_records.front().entry.number)
        return;
    Record &record = log->m_records[m_number - log->m_records.front().entry.number];
    record.entry.outcome = outcome;
    if (outcome != TrafficOutcome::Delivered)
        record.entry.elapsed = log->m_clock.since(record.started);
    record.reply = log->keep(reply);
    record.redactors[1] = log->m_redactor;
    if (!failure.isEmpty())
        record.entry.failure = log->m_redactor->redact(failure);
    log->publish(record);
}

SharedBytes TrafficLog::keep(const SharedBytes &bytes)
{
    m_bytes += shownSize(bytes);
    return bytes.part(bytes.view().first(std::min(bytes.size(), maxKeptBytes))).toByteArray();
}

void TrafficLog::publish(Record &record)
{
    record.revision = ++m_revision;
    while (std::ssize(m_records) > limits::trafficEntries || m_bytes > limits::trafficCharacters) {
        m_bytes -= shownSize(m_records.front().request) + shownSize(m_records.front().reply);
        m_records.pop_front();
    }
    emit changed();
}

std::function<TrafficPage()> TrafficLog::pageSince(quint64 revision) const
{
    std::vector<Record> records;
    std::ranges::copy_if(m_records, std::back_inserter(records),
                         [revision](const Record &record) { return record.revision > revision; });
    const TrafficPage empty{{}, m_records.empty() ? 1 : m_records.front().entry.number, m_revision};
    return [records = std::move(records), empty] {
        TrafficPage page = empty;
        std::ranges::transform(records, std::back_inserter(page.entries), maskedEntry);
        return page;
    };
}

} // namespace patchbay
