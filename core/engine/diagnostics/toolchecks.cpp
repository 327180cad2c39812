#include "core/engine/diagnostics/toolchecks.h"

#include "core/base/text.h"
#include "core/engine/diagnostics/dismissals.h"
#include "core/engine/tools/invisibletext.h"

namespace patchbay {

namespace {

/// One finding, however many of the server's tools have them.
QList<Finding> invisibleCharacterFindings(const ServerStatus &status, const QList<Verdict> &verdicts,
                                          const ToolCatalog &catalog)
{
    constexpr qsizetype maxNamedTools = 5;
    QStringList tools;
    QString cause;
    for (qsizetype i = 0; i < verdicts.size(); ++i) {
        const QString &name = status.tools.tools[i].name;
        const QList<char32_t> found = catalog.invisibleCharacters(name);
        if (!verdicts[i].exposed || found.isEmpty())
            continue;
        tools.append(QString("%1 (%2)").arg(excerpt(name, 100), codePointNames(found)));
        cause += name + QString::fromUcs4(found.constData(), found.size());
    }
    if (tools.isEmpty())
        return {};
    return {identifiedBy(
        Message::verbatim(cause),
        {.check = Check::InvisibleCharacters,
         .server = status.name,
         .problem = Message::tr("These tools have invisible characters in their descriptions: %1")
                        .arg(tools.mid(0, maxNamedTools).join("; ") + (tools.size() > maxNamedTools ? "; …" : "")),
         .fix = Message::tr(
             "A model reads them and you cannot, so they can hide instructions. Disable these tools unless you trust the server.")})};
}

Message inThousandsOfTokens(qsizetype tokens)
{
    return Message::verbatim(QString("%1k").arg((tokens + 500) / 1000));
}

} // namespace

QList<Finding> checkEnabledTools(const HomeSnapshot &snapshot)
{
    QList<Finding> findings;
    qsizetype allTokens = 0;
    std::pair<qsizetype, QString> costliest;
    for (const auto &[entry, status] : snapshot.servers) {
        if (!entry.enabled)
            continue;
        const QList<Verdict> verdicts = evaluateFilter(status.tools.tools, status.filter);
        if (const ToolCatalogPtr catalog = snapshot.catalogs.value(entry.name))
            findings += invisibleCharacterFindings(status, verdicts, *catalog);
        const qsizetype tokens = ExposureTotals::of(status.tools.tools, verdicts).tokens;
        allTokens += tokens;
        if (tokens > costliest.first)
            costliest = {tokens, entry.name};
    }
    if (allTokens > commonContextTokens)
        findings.append(identifiedBy(
            inThousandsOfTokens(commonContextTokens),
            {.check = Check::TokenCost,
             .server = costliest.second,
             .problem =
                 Message::tr(
                     "The enabled tools cost about %1 tokens, and this server’s share is %2. Many models have a context window of only %3.")
                     .arg(inThousandsOfTokens(allTokens))
                     .arg(inThousandsOfTokens(costliest.first))
                     .arg(inThousandsOfTokens(commonContextTokens)),
             .fix = Message::tr(
                 "Disable the tools that you do not need, or switch your agents to search mode on the Agents page.")}));
    return findings;
}

} // namespace patchbay
