#include "core/import/suggestedname.h"

#include <QRegularExpression>
#include <QUrl>

namespace patchbay {

QString suggestedName(const EntryDraft &draft)
{
    QString source = QUrl(draft.url).host().remove(QRegularExpression(R"(^(www|api|mcp)\.|\.[a-z]+$)"));
    if (draft.url.isEmpty()) {
        const QRegularExpression launcher(
            R"(^(.*/)?(cmd|/c|npx|bunx|pnpm|uvx?|pipx|docker|podman|node|deno|python[\d.]*|run|dlx|-.*|[A-Z_\d]+|.*=.*|.*:/.*)$)");
        const QRegularExpression ofWindows(R"((?i)^[a-z]:(?=/)|\.(exe|cmd|bat)$)");
        QStringList words = QStringList{draft.command} + draft.arguments;
        for (QString &word : words)
            word.replace(u'\\', u'/').remove(ofWindows);
        const auto program = std::ranges::find_if(words, [&](const QString &word) { return !word.contains(launcher); });
        source = program == words.end() ? QString() : *program;
    }
    const QRegularExpression filler(R"([@:].*|\.(m?js|py)$|(?<![a-z])(mcp|server|index|main|dist|build)(?![a-z]))");
    QString name;
    for (QString part : source.remove(QRegularExpression("^@")).split(u'/')) {
        if (part.remove(filler).remove(QRegularExpression(R"(^[\W_]+|[\W_]+$)")).size() > 0)
            name = part;
    }
    return name;
}

} // namespace patchbay
