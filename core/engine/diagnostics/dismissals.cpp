#include "core/engine/diagnostics/dismissals.h"

#include "core/base/limits.h"
#include "core/base/messagejson.h"
#include "core/base/text.h"

#include <QSet>

namespace patchbay {

namespace {

constexpr qsizetype dismissalKeyLength = 16;

} // namespace

Finding identifiedBy(const Message &cause, Finding finding)
{
    const Json parts = Json::array({checkName(finding.check), finding.server, finding.agent, messageToJson(cause)});
    finding.key = shortHash(QString::fromUtf8(dumpJson(parts)), dismissalKeyLength);
    return finding;
}

Dismissals::Dismissals(const QString &ownFolder)
    : m_file(ownFolder + "/dismissed.json", 1, limits::mebibyte)
{}

Status Dismissals::mark(QList<Finding> &findings) const
{
    const Result<QStringList> keys = read();
    const QSet<QString> dismissed = keys ? QSet<QString>(keys->begin(), keys->end()) : QSet<QString>();
    for (Finding &finding : findings) {
        if (finding.severity == Problem::Severity::Error)
            finding.key.clear();
        else if (finding.key.isEmpty())
            finding = identifiedBy(finding.problem, finding);
        finding.isDismissed = !finding.key.isEmpty() && dismissed.contains(finding.key);
    }
    return keys ? Status(Done{}) : keys.error();
}

Status Dismissals::change(const QStringList &keys, bool dismissed) const
{
    if (keys.size() > limits::dismissedFindings)
        return Error{ErrorKind::OverLimit,
                     Message::tr("At most %1 warnings can be dismissed.").arg(limits::dismissedFindings)};
    if (std::ranges::any_of(keys, [](const QString &key) { return key.size() != dismissalKeyLength; }))
        return Error{ErrorKind::BadInput, Message::tr("Only a warning can be dismissed. Give the warning’s key.")};
    const Result<FileLock> lock = m_file.lock();
    Result<QStringList> stored = lock ? read() : lock.error();
    if (!stored)
        return stored.error();

    const QSet<QString> changed(keys.begin(), keys.end());
    stored->removeIf([&](const QString &key) { return changed.contains(key); });
    if (dismissed)
        *stored += keys;
    Json latest = Json::array();
    for (const QString &key : stored->last(std::min(stored->size(), limits::dismissedFindings)))
        latest.push_back(key);
    return m_file.write({{"findings", latest}});
}

Result<QStringList> Dismissals::read() const
{
    const Result<Json> object = m_file.readObject();
    if (!object)
        return object.error();
    QStringList keys;
    for (const Json &key : member(*object, "findings"))
        keys.append(textOf(key));
    return keys;
}

} // namespace patchbay
