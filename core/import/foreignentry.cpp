#include "core/import/foreignentry.h"

#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entryreader.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/commandsnippet.h"

namespace patchbay {

namespace {

YamlValue referenceTo(const YamlValue &variable, const QString &prefix = {})
{
    return YamlValue::text(prefix + "${" + variable.toText() + u'}');
}

/// Takes keys out of the foreign entry as it finds Hermes' for them.
class Translation
{
public:
    explicit Translation(YamlValue foreign)
        : rest(std::move(foreign))
    {}

    YamlValue take(const QString &key)
    {
        YamlValue value = rest[key];
        rest.remove(key);
        return value;
    }

    void put(const QString &section, const QString &key, const YamlValue &value)
    {
        YamlValue map = entry[section];
        map.set(key, value);
        entry.set(section, map);
    }

    void takeSynonyms()
    {
        static const NamedValues synonyms{{"serverUrl", "url"},
                                          {"httpUrl", "url"},
                                          {"http_headers", "headers"},
                                          {"type", "transport"},
                                          {"startup_timeout_sec", "connect_timeout"},
                                          {"tool_timeout_sec", "timeout"}};
        for (const auto &[theirs, ours] : synonyms) {
            if (!rest.contains(ours))
                rest.rename(theirs, ours);
        }
        if (rest["tools"].isList())
            rest.rename("tools", "enabled_tools");
        if (take("disabled").toBool() == true)
            rest.set("enabled", YamlValue::boolean(false));
        for (const QString &key : QStringList(rest.keys())) {
            if (isEntryKey(key) && !(key == "auth" && rest[key].isMap()))
                entry.set(key, take(key));
        }
    }

    void takeVariableNames()
    {
        if (const YamlValue variable = take("bearer_token_env_var"); !variable.isNull())
            put("headers", "Authorization", referenceTo(variable, "Bearer "));
        const YamlValue headers = take("env_http_headers");
        for (const QString &header : headers.keys())
            put("headers", header, referenceTo(headers[header]));
        for (const YamlValue &variable : rulesIn(take("env_vars")))
            put("env", variable.toText(), referenceTo(variable));
    }

    /// Others apply both lists, where Hermes would ignore the second.
    void takeFilters()
    {
        const QList<YamlValue> hidden =
            rulesIn(take("disabled_tools")) + rulesIn(take("disabledTools")) + rulesIn(take("excludeTools"));
        const YamlValue chosen = take(rest.contains("includeTools") ? "includeTools" : "enabled_tools");
        QList<YamlValue> exposed = rulesIn(chosen);
        exposed.removeIf([&](const YamlValue &tool) { return hidden.contains(tool); });
        if (!chosen.isNull() && !exposed.contains(YamlValue::text("*")))
            put("tools", "include", YamlValue::list(exposed));
        else if (!hidden.isEmpty())
            put("tools", "exclude", YamlValue::list(hidden));
    }

    YamlValue rest;
    YamlValue entry = YamlValue::map();
};

/// Some agents take a whole command line as `command`.
void splitCommand(EntryDraft &draft)
{
    draft.command = draft.command.trimmed();
    const Result<QStringList> words = shellWords(draft.command);
    if (words && words->size() > 1 && draft.arguments.isEmpty() && !words->first().contains(u'/')) {
        draft.command = words->first();
        draft.arguments = words->sliced(1);
    }
}

} // namespace

ImportedEntry translateEntry(const YamlValue &foreign)
{
    Translation translation(foreign);
    translation.takeSynonyms();
    translation.takeVariableNames();
    translation.takeFilters();

    ImportedEntry imported;
    EntryDraft &draft = imported.edit.draft = draftOf({}, translation.entry);
    splitCommand(draft);

    // A value of the wrong type stays as it is, so that saving is refused with its cause.
    YamlValue others = translation.entry;
    for (const QString key :
         {"command", "args", "env", "cwd", "url", "headers", "transport", "timeout", "connect_timeout"}) {
        YamlValue alone;
        alone.set(key, others[key]);
        if (std::ranges::count(checkEntryKeys(alone), Problem::Severity::Error, &Problem::severity) == 0)
            others.remove(key);
    }
    if (others["enabled"].toBool() == true)
        others.remove("enabled");
    imported.edit.otherKeys = yamlTextOf(others);

    QStringList leftOut = translation.rest.keys();
    leftOut.removeAll("name");
    for (const QString &key :
         draft.url.isEmpty() ? QStringList{"headers"} : QStringList{"command", "args", "env", "cwd"}) {
        if (!translation.entry[key].items().isEmpty() || !translation.entry[key].toText().isEmpty())
            leftOut.append(key);
    }
    if (!leftOut.isEmpty())
        imported.notes.append(
            Message::tr("Left out, since Hermes has no use for it here: %1.").arg(leftOut.join(", ")));
    return imported;
}

} // namespace patchbay
