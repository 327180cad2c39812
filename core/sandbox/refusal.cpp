#include "core/sandbox/refusal.h"

#include "core/config/sandbox/hostrule.h"

#include <QRegularExpression>

namespace patchbay {

// These lines are read by programs of other versions, and are neither translated nor reworded.

QString refusalNote(const QString &rule)
{
    return QString("Warning: the sandbox refused a connection to %1 (not an allowed host).").arg(rule);
}

QString privateAddressNote(const QString &name, const QString &rule)
{
    return QString("Warning: the sandbox refused a connection to %1 (a private address, which %2 resolves to).")
        .arg(rule, name);
}

QString refusedHostIn(const QString &line)
{
    static const QRegularExpression note(R"(the sandbox refused a connection to ([\w.:\[\]-]+) \()");
    const QRegularExpressionMatch match = note.match(line);
    if (!match.hasMatch())
        return {};
    const Result<HostRule> rule = HostRule::parse(match.captured(1));
    return rule ? rule->toString() : QString();
}

} // namespace patchbay
