#include "core/config/edit/entrytext.h"

#include "core/base/json.h"
#include "core/base/linediff.h"
#include "core/base/secrets.h"
#include "core/config/entry/entryreader.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/platform/operatingsystem.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

YamlValue masked(const QString &name, const YamlValue &value, const QString &mask)
{
    if (value.isScalar()) {
        QString text = maskSecrets(name, value.toText());
        return text == value.toText() ? value : YamlValue::text(text.replace(secretMask.toString(), mask));
    }
    QStringList texts;
    std::ranges::transform(value.items(), std::back_inserter(texts), &YamlValue::toText);
    QList<YamlValue> items;
    YamlValue map = YamlValue::map();
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const QString itemName = value.isMap()                     ? value.keys()[i]
                                 : name == "client_cert" && i == 2 ? "password"
                                                                   : argumentName(texts, i);
        items.append(masked(itemName, value.items()[i], mask));
        map.append(itemName, items.last());
    }
    return value.isMap() ? map : YamlValue::list(items);
}

/// These keys' names look like those of secrets, and their values are none.
YamlValue maskedEntry(const YamlValue &entry, const QString &mask)
{
    YamlValue safe = masked({}, entry, mask);
    for (const char *key : {"sampling", "tools", "client_key"}) {
        if (entry.contains(key))
            safe.set(key, entry[key]);
    }
    if (QStringList{"oauth", "header", "none"}.contains(entry["auth"].toText(), Qt::CaseInsensitive))
        safe.set("auth", entry["auth"]);
    return safe;
}

QString asYaml(const QString &name, const YamlValue &entry)
{
    return QString::fromUtf8(yamlTextOf(withEntryChanged({}, {name, entry})));
}

QString asJson(const EntryDraft &draft)
{
    Json entry = draft.url.isEmpty()
                     ? Json{{"command", draft.command},
                            {"args", std::vector<QString>(draft.arguments.begin(), draft.arguments.end())}}
                     : Json{{"type", draft.transport == TransportKind::Sse ? "sse" : "http"}, {"url", draft.url}};
    if (!draft.workingDirectory.isEmpty())
        entry["cwd"] = draft.workingDirectory;
    for (const auto &[name, value] : draft.environment + draft.headers)
        entry[draft.url.isEmpty() ? "env" : "headers"][name.toStdString()] = value;
    return QString::fromUtf8(dumpJson({{"mcpServers", {{draft.name.toStdString(), entry}}}}, JsonLayout::Indented));
}

} // namespace

Result<EntryPreview> previewOf(const ConfigContents &contents, const DraftEdit &edit)
{
    const Result<EntryChange> change = planDraft(contents, edit);
    if (!change)
        return change.error();
    const YamlValue safe = maskedEntry(*change->value, secretMask.toString());
    const EntryDraft draft = draftOf(change->newName, withoutWrapper(safe));
    QStringList words = QStringList{draft.command} + draft.arguments;
    for (QString &word : words) {
        if (!word.contains(QRegularExpression(R"(^[\w@:=+,./-]+\z)")))
            word = quotedForTerminal(word);
    }
    EntryPreview preview{draft.url.isEmpty() ? words.join(u' ') : draft.url,
                         asYaml(draft.name, safe).section(u'\n', 1, -2), change->variables.keys()};
    preview.isRemote = !draft.url.isEmpty();
    if (const std::optional<SandboxWrapper> wrapper = wrapperOf(safe))
        preview.sandbox = wrapper->policy;

    const Environment environment = withChangeMade(contents, *change).environment;
    for (const Problem &problem : readEntry(draft.name, *change->value, environment).problems)
        preview.problems.append(problem.cause);
    return preview;
}

QStringList maskedDiff(const EntryChange &inverse, const EntryChange &made)
{
    constexpr qsizetype maxLines = 2000;
    const auto linesOf = [](const EntryChange &change) {
        if (change.value && change.name.isEmpty()) {
            const YamlValue safe = masked({}, withEntryChanged({}, change), secretMask.toString());
            return QString::fromUtf8(yamlTextOf(safe)).split(u'\n', Qt::SkipEmptyParts);
        }
        return change.value ? asYaml(change.newName, maskedEntry(*change.value, secretMask.toString()))
                                  .section(u'\n', 1, -2)
                                  .split(u'\n')
                            : QStringList();
    };
    const QStringList lines = diffLines(linesOf(inverse), linesOf(made));
    return lines.size() > maxLines ? lines.first(maxLines) << "…" : lines;
}

YamlValue maskedValue(const QString &name, const YamlValue &value)
{
    return masked(name, value, secretMask.toString());
}

QString exportedEntry(const QString &name, const YamlValue &entry, EntryFormat format)
{
    const YamlValue safe = maskedEntry(withoutWrapper(entry), "<secret>");
    const QString note = wrapperOf(entry) ? "# Sandboxed in Patchbay. This copy has no sandbox.\n" : "";
    return format == EntryFormat::Yaml ? note + asYaml(name, safe) : asJson(draftOf(name, safe));
}

} // namespace patchbay
