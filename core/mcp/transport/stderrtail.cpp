#include "core/mcp/transport/stderrtail.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

void keepStderrLine(QStringList &lines, const QString &line)
{
    constexpr qsizetype linesKept = 40;
    if (lines.size() == linesKept)
        lines.removeFirst();
    lines.append(line);
}

QString tellingLine(const QStringList &lines)
{
    static const QRegularExpression complaint(
        R"(^(?!\s+at )(?!.*(throw |new Error|complete log)).*(error|fatal|exception|panic|cannot|failed|EAI_AGAIN|ENOTFOUND).*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression labelled(R"(^[\w.]*(error|exception|fatal|panic)( \[\w+\])?: .*)",
                                             QRegularExpression::CaseInsensitiveOption);
    const qsizetype found = lines.lastIndexOf(labelled);
    return excerpt(lines.value(found >= 0 ? found : lines.lastIndexOf(complaint), lines.last()), 160);
}

} // namespace patchbay
