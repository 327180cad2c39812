#include "core/traffic/trafficlog.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace patchbay {

TrafficLog::Note::Note(TrafficLog *log, TrafficKind kind, const QString &title, QByteArrayView request)
    : m_log(log)
{
    if (!log)
        return;
    m_number = ++log->m_lastNumber;
    const QString shortTitle = log->m_redactor.maskKnown(title.left(1000)).left(300);
    Record &record = log->m_records.emplace_back(
        Record{{m_number, QDateTime::currentMSecsSinceEpoch(), kind, shortTitle}, log->m_clock.now()});
    record.entry.request = log->keep(request, record.entry);
    log->publish(record);
}

TrafficLog::Note &TrafficLog::Note::operator=(Note &&other) noexcept
{
    end(TrafficOutcome::Cancelled);
    m_log = std::exchange(other.m_log, nullptr);
    m_number = other.m_number;
    return *this;
}

void TrafficLog::Note::end(TrafficOutcome outcome, QByteArrayView reply, const Message &failure)
{
    TrafficLog *log = std::exchange(m_log, nullptr);
    if (!log || m_number < log->m_records.front().entry.number)
        return;
    Record &record = log->m_records[m_number - log->m_records.front().entry.number];
    record.entry.outcome = outcome;
    if (outcome != TrafficOutcome::Delivered)
        record.entry.elapsed = log->m_clock.since(record.started);
    record.entry.reply = log->keep(reply, record.entry);
    if (!failure.isEmpty())
        record.entry.failure = log->m_redactor.redact(failure);
    log->publish(record);
}

QString TrafficLog::keep(QByteArrayView bytes, TrafficEntry &entry)
{
    // More than is kept, so that a secret which straddles the cut is still masked.
    const QByteArrayView start =
        bytes.first(std::min(bytes.size(), limits::trafficMessageCharacters + limits::logLineBytes));
    QString text = m_redactor.maskKnown(QString::fromUtf8(start));
    if (start.size() < bytes.size() || text.size() > limits::trafficMessageCharacters) {
        entry.isCut = true;
        text = text.left(std::min(text.size() * 2 / 3, limits::trafficMessageCharacters));
    }
    m_characters += text.size();
    return text;
}

void TrafficLog::publish(Record &record)
{
    record.revision = ++m_revision;
    while (std::ssize(m_records) > limits::trafficEntries || m_characters > limits::trafficCharacters) {
        m_characters -= m_records.front().entry.request.size() + m_records.front().entry.reply.size();
        m_records.pop_front();
    }
    emit changed();
}

TrafficPage TrafficLog::pageSince(quint64 revision) const
{
    TrafficPage page{{}, m_records.empty() ? 1 : m_records.front().entry.number, m_revision};
    for (const Record &record : m_records) {
        if (record.revision > revision)
            page.entries.append(record.entry);
    }
    return page;
}

TrafficPage withoutLabelledSecrets(TrafficPage page)
{
    for (TrafficEntry &entry : page.entries) {
        for (QString *text : {&entry.title, &entry.request, &entry.reply})
            *text = Redactor().redact(withoutControls(*text));
    }
    return page;
}

} // namespace patchbay
