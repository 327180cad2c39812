#include "core/api/values/logline.h"

#include <QDateTime>

namespace patchbay {

QString LogLine::toText() const
{
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC(); // No line has to look up the local zone.
    const QString stamp = epoch.addMSecs(time).toString(Qt::ISODateWithMs);
    const QString line =
        stamp + u' ' + levelName(level).leftJustified(8) + sourceName(source).leftJustified(9) + text.toEnglish();
    return count > 1 ? line + " (×" + QString::number(count) + u')' : line;
}

QString levelName(LogLevel level)
{
    constexpr std::array names{"debug", "info", "warning", "error"};
    return names.at(size_t(level));
}

QString sourceName(LogSource source)
{
    constexpr std::array names{"patchbay", "stderr", "stdout", "server"};
    return names.at(size_t(source));
}

} // namespace patchbay
