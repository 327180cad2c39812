#include "core/import/snippet.h"

#include "core/import/commandsnippet.h"
#include "core/import/installers.h"
#include "core/import/installlinks.h"

#include <QRegularExpression>

namespace patchbay {

Result<Snippet> parseSnippet(const QString &text, std::optional<DocumentSyntax> expected)
{
    const auto pattern = [](const char *source) {
        return QRegularExpression(source, QRegularExpression::MultilineOption);
    };
    const QString body = QString(text)
                             .remove(QChar::ByteOrderMark)
                             .replace(QChar::Nbsp, u' ')
                             .replace(pattern("\r\n?"), "\n")
                             .remove(pattern(R"(^\h*```.*$)"));
    const QString first = pattern(R"(^\h*+(?!#|---|%YAML)\S.*$)").match(body).captured().trimmed();
    if (first.isEmpty())
        return Snippet();
    if (isInstallLink(first))
        return readInstallLink(first);

    std::optional<DocumentSyntax> syntax = expected;
    if (first.contains(pattern(R"(^([{“]|//|/\*))")) || (first.contains(pattern(R"(^"[^"]*"\s*:)")) && !expected))
        syntax = DocumentSyntax::Json;
    else if (first.contains(pattern(R"(^(\[[\h\[]*[\w"']|([\w.-]+|"[^"]*")\h+=|[a-z_.]+=))")))
        syntax = DocumentSyntax::Toml;
    else if (first.contains(pattern(R"(^(- )?[^\s:]+:(\s|$))")) && !first.startsWith(u'"'))
        syntax = DocumentSyntax::Yaml;
    if (!syntax) {
        const Result<QStringList> words = shellWords(body);
        return words ? readCommand(*words) : words.error();
    }
    const Result<YamlValue> document = parseDocument(body, *syntax);
    return document ? Result<Snippet>({*document, *syntax}) : document.error();
}

} // namespace patchbay
