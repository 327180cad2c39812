#include "models/activity/callexport.h"

#include "core/base/json.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString exportedTimeOf(const CallRecord &call)
{
    return call.time.toUTC().toString(Qt::ISODateWithMs);
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. Some skip white space first, and some know the
/// full-width signs too.
QString csvTextCell(QString text)
{
    if (!text.isEmpty() && (text.front().isSpace() || QStringView(u"=+-@＝＋－＠").contains(text.front())))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QByteArray callsAsJson(const Activity &activity)
{
    Json calls = Json::array();
    for (const CallRecord &call : activity.calls)
        calls.push_back({{"time", exportedTimeOf(call)},
                         {"agent", call.agent},
                         {"server", call.server},
                         {"tool", call.tool},
                         {"duration_ms", call.duration.count()},
                         {"status", callOutcomeNames().at(int(call.outcome))},
                         {"error", call.cause.isEmpty() ? Json() : Json(call.cause.toEnglish())}});
    const qint64 matching = activity.tally().calls;
    return dumpJson(
               {{"matching", matching}, {"truncated", matching > activity.calls.size()}, {"calls", std::move(calls)}},
               JsonLayout::Indented)
           + '\n';
}

QByteArray callsAsCsv(const Activity &activity)
{
    QByteArray csv = "\xEF\xBB\xBFtime,agent,server,tool,duration_ms,status,error\r\n";
    for (const CallRecord &call : activity.calls) {
        const QStringList cells{exportedTimeOf(call),
                                csvTextCell(call.agent),
                                csvTextCell(call.server),
                                csvTextCell(call.tool),
                                QString::number(call.duration.count()),
                                callOutcomeNames().at(int(call.outcome)),
                                csvTextCell(call.cause.toEnglish())};
        csv += cells.join(u',').toUtf8() + "\r\n";
    }
    return csv;
}

} // namespace patchbay
