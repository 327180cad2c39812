#include "core/import/catalogsnippet.h"

#include "core/catalog/builtincatalog.h"
#include "core/catalog/serverjson.h"
#include "core/config/yaml/yamlemitter.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// Numbers become text, which is how server.json gives its values.
Json documentAsJson(const YamlValue &value)
{
    if (value.kind() == YamlValue::Kind::Boolean)
        return value.toBool() == true;
    if (value.isScalar())
        return value.isNull() ? Json() : Json(value.toText());
    Json json = value.isMap() ? Json::object() : Json::array();
    for (qsizetype i = 0; i < value.items().size(); ++i)
        (value.isMap() ? json[value.keys()[i].toStdString()] : json[i]) = documentAsJson(value.items()[i]);
    return json;
}

} // namespace

std::optional<Result<QList<ImportedEntry>>> importServerJson(const YamlValue &document)
{
    if (!document.contains("name") && !document.contains("server"))
        return std::nullopt;
    const Json json = documentAsJson(document);
    if (!isServerJson(json))
        return std::nullopt;
    const Result<ServerJsonEntry> entry = configEntryOfServerJson(json);
    if (!entry)
        return entry.error();
    const EntryDraft draft = draftOf(entry->name, entry->config);
    const YamlValue otherKeys = withDraftApplied(entry->config, draft, {});
    return QList<ImportedEntry>{{{.draft = draft, .otherKeys = yamlTextOf(otherKeys)}, entry->notes}};
}

std::optional<Error> catalogAdviceFor(const QString &text)
{
    const CatalogEntry *entry = builtInEntry(text.trimmed());
    if (!entry)
        return std::nullopt;
    const Message advice =
        Message::tr("“%1” is a server of the catalog. Add it there, or run: patchbay-cli install %1");
    return Error{ErrorKind::BadInput, advice.arg(entry->id)};
}

} // namespace patchbay
