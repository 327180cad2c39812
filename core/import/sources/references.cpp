#include "core/import/sources/references.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace patchbay {

namespace {

YamlValue withTextsChanged(const YamlValue &value, const std::function<QString(const QString &)> &change)
{
    if (value.isScalar())
        return value.kind() == YamlValue::Kind::Text ? YamlValue::text(change(value.toText())) : value;
    QList<YamlValue> items;
    for (const YamlValue &item : value.items())
        items.append(withTextsChanged(item, change));
    return value.isList() ? YamlValue::list(items) : YamlValue::map(value.keys(), items);
}

QString withMatchesChanged(const QString &text, const QRegularExpression &pattern,
                           const std::function<QString(const QRegularExpressionMatch &)> &change)
{
    QString changed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        changed += text.sliced(copied, match.capturedStart() - copied) + change(match);
        copied = match.capturedEnd();
    }
    return changed + text.sliced(copied);
}

/// Captures the prefix, such as `env`, and the name.
const QRegularExpression &bracedReference()
{
    static const QRegularExpression pattern(R"(\$\{(?:(\w++):(?!-))?+([^{}]+?)(?::-[^}]*+)?\})");
    return pattern;
}

bool namesProject(const QString &variable)
{
    return variable == "workspaceFolder" || variable == "workspaceRoot" || variable == "CLAUDE_PROJECT_DIR";
}

bool isFilledIn(const QRegularExpressionMatch &reference, const Source &source)
{
    static const QStringList editorNames{"workspaceFolder", "workspaceRoot", "workspaceFolderBasename",
                                         "userHome",        "pathSeparator", "/"};
    if (reference.hasCaptured(1))
        return reference.captured(1) != "env" || (source.references & Source::EnvPrefix) != 0;
    return (source.references
            & (editorNames.contains(reference.captured(2)) ? Source::Editor | Source::Braced : Source::Braced))
           != 0;
}

QString withBareReferencesBraced(Translation &server, const Source &source, const QString &text, bool isArgument)
{
    static const QRegularExpression bare(R"(\$([A-Za-z_]\w*+))");
    static const QRegularExpression alone(R"(^(Bearer )?\$[A-Z_][A-Z\d_]++$)");
    const bool isGuess = source.name.isEmpty() && text.contains(alone);
    if ((source.references & Source::Bare) == 0 && !isGuess)
        return text;
    return withMatchesChanged(text, bare, [&](const QRegularExpressionMatch &match) {
        // The agent leaves as it is what names none of the user's variables: the middle of a password, or a variable
        // of the entry's own that a script reads.
        const QString name = match.captured(1);
        if ((name != name.toUpper() && match.captured() != text) || (isArgument && server.entry["env"].contains(name)))
            return match.captured();
        if (isGuess)
            server.notes.append(
                Message::tr("“%1” was read as a variable, as some agents read it.").arg(match.captured()));
        return QString("${" + name + u'}');
    });
}

QString respelledReference(Translation &server, const QRegularExpressionMatch &reference, bool isArgument)
{
    const QString prefix = reference.captured(1);
    const QString name = reference.captured(2);
    if (prefix == "env")
        return reference.captured().remove(2, 4);
    if (prefix == "input")
        server.mustStay =
            server.mustStay.value_or(Message::tr("Its agent asks for the value of “%1”, and keeps it.").arg(name));
    else if (!prefix.isEmpty())
        server.keepForValue("${" + prefix + ":…}");
    else if (namesProject(name))
        return server.project.isEmpty() ? "${workspaceFolder}" : server.project;
    else if (name == "workspaceFolderBasename" && !server.project.isEmpty())
        return QFileInfo(server.project).fileName();
    else if (const QString own = server.entry["env"][name].toText();
             isArgument && !own.isEmpty() && !own.contains(name + u'}'))
        server.keepInAgent(
            Message::tr(
                "Patchbay fills in “%1” in the arguments from your environment variables, not from the server’s “env”. Add it to .env.")
                .arg(name));
    return reference.captured();
}

} // namespace

void checkLiteralReferences(Translation &server, const Source &source)
{
    // Pasted text ran nowhere, so its references are taken at their word. Goose fills in a hosted entry's own
    // variables.
    if (!server.file.isAgentsOwn())
        return;
    const QStringList own =
        server.rest.contains("uri") ? server.rest["envs"].keys() + textsIn(server.rest["env_keys"]) : QStringList();
    static const QRegularExpression shell(R"((^|/)(ba|z|da)?sh$)");
    static const QRegularExpression shellVariable(R"(\$\{([A-Za-z_]\w*+)\}(?!\w))");
    if ((source.references & Source::Braced) == 0 && server.rest["command"].toText().contains(shell)
        && server.rest["args"].isList()) {
        // The shell reads both spellings, and Patchbay leaves this one to it.
        server.rest.set("args", withTextsChanged(server.rest["args"],
                                                 [](QString text) { return text.replace(shellVariable, "$\\1"); }));
    }
    withTextsChanged(server.rest, [&](const QString &text) {
        for (const QRegularExpressionMatch &match : bracedReference().globalMatch(text)) {
            if (!isFilledIn(match, source) && !own.contains(match.captured(2)))
                server.withhold(Message::tr("%1 does not fill in the variable “%2” there, but Patchbay would.")
                                    .arg(server.agent)
                                    .arg(match.captured(2)));
        }
        return text;
    });
}

void translateReferences(Translation &server, const Source &source)
{
    static const QRegularExpression noDollar(R"((?<!\$)\{(env|file):([^{}]++)\})");
    static const QRegularExpression secret(R"(\$\{\{\s*+secrets\.(\w++)\s*+\}\})");
    static const QRegularExpression input(R"(\$\{\{\s*+(?:inputs|secrets)\.([^{}\s]++)\s*+\}\})");
    YamlValue translated = YamlValue::map();
    for (const QString &key : server.entry.keys()) {
        translated.append(key, withTextsChanged(server.entry[key], [&](QString text) {
                              if ((source.references & Source::NoDollar) != 0)
                                  text.replace(noDollar, "${\\1:\\2}");
                              if ((source.references & Source::Template) != 0)
                                  text.replace(secret, "${\\1}").replace(input, "${input:\\1}");
                              return withMatchesChanged(withBareReferencesBraced(server, source, text, key == "args"),
                                                        bracedReference(), [&](const QRegularExpressionMatch &match) {
                                                            return respelledReference(server, match, key == "args");
                                                        });
                          }));
    }
    server.entry = translated;
}

} // namespace patchbay
