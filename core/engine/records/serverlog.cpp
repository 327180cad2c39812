#include "core/engine/records/serverlog.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"

#include <QDateTime>
#include <QStringDecoder>

namespace patchbay {
namespace {

QString cutToLimit(const QString &text)
{
    if (text.size() * 3 <= limits::logLineBytes)
        return text;
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() <= limits::logLineBytes)
        return text;
    const QByteArray ellipsis = "…";
    QStringDecoder decoder(QStringDecoder::Utf8); // It holds back a character that is cut.
    return QString(decoder(bytes.first(limits::logLineBytes - ellipsis.size()))) + ellipsis;
}

} // namespace

ServerLog::ServerLog(LogFile file, Clock &clock)
    : m_clock(clock)
    , m_spool(std::make_shared<LogSpool>(std::move(file)))
{}

ServerLog::~ServerLog()
{
    if (m_nextWrite)
        writeToDisk();
}

void ServerLog::add(LogLevel level, LogSource source, const Message &text)
{
    if (source == LogSource::Lifecycle) {
        addLine(level, source, text);
    } else {
        const QStringList lines = text.toString().split(u'\n', Qt::SkipEmptyParts);
        for (const QString &line : lines.mid(0, limits::logLines))
            addLine(level, source, Message::verbatim(line.left(2 * limits::logLineBytes)));
    }
    if (!m_nextWrite)
        m_nextWrite = m_clock.after(Duration(100), [this] { writeToDisk(); });
    emit grew();
}

void ServerLog::addLine(LogLevel level, LogSource source, const Message &text)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (!m_lines.all().empty() && text == m_lastUnredacted && m_lines.all().back().source == source
        && m_lines.all().back().level == level) {
        m_lines.repeatLast(now);
        ++m_unspooledRepeats;
        return;
    }
    spoolRepeats();
    m_lastUnredacted = text;
    const Message safe = text.withVerbatimParts(
        [this](const QString &part) { return cutToLimit(m_redactor.redact(withoutControls(part))); });
    m_lines.add({m_lines.all().empty() ? 1 : m_lines.all().back().number + 1, now, level, source, safe});

    m_spool->add(m_lines.all().back());
}

void ServerLog::spoolRepeats()
{
    if (m_unspooledRepeats == 0)
        return;
    LogLine repeats = m_lines.all().back();
    repeats.count = std::exchange(m_unspooledRepeats, 0);
    m_spool->add(std::move(repeats));
}

void ServerLog::writeToDisk()
{
    spoolRepeats();
    const quint64 upTo = m_lines.all().empty() ? 0 : m_lines.all().back().number;
    runInPool(
        this, [spool = m_spool] { return spool->write(); },
        [this, upTo](const Status &written) {
            m_nextWrite.reset();
            if (!written && !std::exchange(m_diskFailed, true))
                add(LogLevel::Warning, LogSource::Lifecycle, written.error().message);
            else if (m_unspooledRepeats > 0 || m_lines.all().back().number != upTo)
                m_nextWrite = m_clock.after(Duration(100), [this] { writeToDisk(); });
        });
}

QList<LogLine> ServerLog::linesFrom(quint64 number) const
{
    return {std::ranges::lower_bound(m_lines.all(), number, {}, &LogLine::number), m_lines.all().end()};
}

void ServerLog::readStored(QObject *context, Callback<QString> done)
{
    spoolRepeats();
    const auto read = [spool = m_spool, redactor = m_redactor]() -> Result<QString> {
        logFailure(lcStorage(), "write a server's log", spool->write()); // What was stored can still be read.
        const Result<QString> text = spool->file().read();
        return text ? redactor.redact(*text) : text;
    };
    runInPool(context, read, std::move(done));
}

} // namespace patchbay
