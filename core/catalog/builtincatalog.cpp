#include "core/catalog/builtincatalog.h"

#include "core/base/json.h"
#include "core/catalog/addedservers.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/search/searchindex.h"

#include <QFile>
#include <QMap>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

CatalogText catalogTextOf(const YamlValue &text)
{
    if (text.isScalar())
        return {text.toText()};
    return {text["en"].toText(), text["zh"].toText()};
}

QStringList catalogListOf(const YamlValue &list)
{
    QStringList texts;
    std::ranges::transform(list.items(), std::back_inserter(texts), &YamlValue::toText);
    return texts;
}

Result<CatalogEntry> readCatalogEntry(const YamlValue &server)
{
    static const QMap<QString, Runtime::Kind> runtimes{
        {"node", Runtime::Kind::Node}, {"uv", Runtime::Kind::Uv}, {"docker", Runtime::Kind::Docker}};
    static const QMap<QString, CatalogInput::Kind> kinds{{"text", CatalogInput::Kind::Text},
                                                         {"secret", CatalogInput::Kind::Secret},
                                                         {"folder", CatalogInput::Kind::Folder}};
    const YamlValue config = server["entry"];
    CatalogEntry entry{
        .id = server["id"].toText(),
        .name = server["id"].toText(),
        .title = server["title"].toText(),
        .publisher = server["publisher"].toText(),
        .description = catalogTextOf(server["description"]),
        .keywords = catalogTextOf(server["keywords"]),
        .source = server["source"].toText(),
        .package = packageOf(config),
        .runtime = {runtimes.value(server["runtime"]["name"].toText()), server["runtime"]["version"].toText()},
        .signsIn = config["auth"].toText() == "oauth"};
    const auto fault = [&](const char *key) {
        return Error{ErrorKind::BadInput, Message::tr("In the catalog’s entry on line %1, “%2” is missing or wrong.")
                                              .arg(server.line())
                                              .arg(QString(key))};
    };
    if (entry.id.isEmpty() || entry.title.isEmpty())
        return fault(entry.id.isEmpty() ? "id" : "title");
    if (entry.package.isEmpty())
        return fault("entry");
    if (entry.isHosted() != config.contains("url"))
        return fault("runtime");
    entry.config = yamlTextOf(config);

    entry.categories = catalogListOf(server["categories"]);
    if (const YamlValue sandbox = server["sandbox"]; sandbox.isMap())
        entry.sandbox = {catalogListOf(sandbox["read"]), catalogListOf(sandbox["write"]),
                         catalogListOf(sandbox["hosts"]), sandbox["any_host"].toBool().value_or(false)};
    const YamlValue inputs = server["inputs"];
    for (const YamlValue &input : inputs.items()) {
        const QString name = input["name"].toText();
        if (!kinds.contains(input["kind"].toText()) || !entry.config.contains('{' + name.toUtf8() + '}'))
            return fault("inputs");
        entry.inputs.append({.name = name,
                             .kind = kinds[input["kind"].toText()],
                             .required = input["required"].toBool().value_or(false),
                             .label = catalogTextOf(input["label"]),
                             .help = catalogTextOf(input["help"]),
                             .link = input["link"].toText(),
                             .defaultValue = input["default"].toText()});
    }
    return entry;
}

/// The index is made for tools, so each server poses as one. Its keywords count as much as its first sentence.
SearchIndex indexOfCatalog(const QList<CatalogEntry> &entries)
{
    QList<SearchDocument> documents;
    for (const CatalogEntry &entry : entries) {
        const Json definition{{"title", entry.keywords.english + u'\n' + entry.keywords.chinese},
                              {"description", entry.description.english + u' ' + entry.description.chinese + u' '
                                                  + entry.keywords.english + u' ' + entry.keywords.chinese}};
        documents.append({entry.publisher, entry.title, entry.id, dumpJson(definition)});
    }
    return SearchIndex(documents);
}

} // namespace

Result<QList<CatalogEntry>> readCatalog(const QByteArray &yaml)
{
    const Result<YamlDocument> document = parseYaml(yaml);
    if (!document)
        return document.error();
    QList<CatalogEntry> entries;
    const YamlValue servers = document->root.value["servers"];
    for (const YamlValue &server : servers.items()) {
        const Result<CatalogEntry> entry = readCatalogEntry(server);
        if (!entry)
            return entry.error();
        entries.append(*entry);
    }
    return entries;
}

const QList<CatalogEntry> &builtInCatalog()
{
    static const QList<CatalogEntry> entries = [] {
        QFile file(":/catalog/servers.yaml");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The catalog is not compiled in.");
        const Result<QList<CatalogEntry>> read = readCatalog(file.readAll());
        if (!read)
            qFatal("%s", qUtf8Printable(read.error().message.toEnglish()));
        return *read;
    }();
    return entries;
}

const CatalogEntry *builtInEntry(const QString &word)
{
    for (const auto field : {&CatalogEntry::id, &CatalogEntry::title}) {
        for (const CatalogEntry &entry : builtInCatalog()) {
            if ((entry.*field).compare(word.trimmed(), Qt::CaseInsensitive) == 0)
                return &entry;
        }
    }
    return nullptr;
}

QList<CatalogEntry> searchCatalog(const QString &query)
{
    const QList<CatalogEntry> &all = builtInCatalog();
    const QString text = query.trimmed();
    if (text.isEmpty())
        return all;
    static const SearchIndex index = indexOfCatalog(all);

    QList<const CatalogEntry *> found{builtInEntry(text)};
    // A name that is still being typed is no word yet.
    for (const CatalogEntry &entry : all) {
        if (entry.title.startsWith(text, Qt::CaseInsensitive) || entry.id.startsWith(text, Qt::CaseInsensitive))
            found.append(&entry);
    }
    for (const SearchHit &hit : index.search(text, all.size()))
        found.append(&all[hit.document]);

    QList<CatalogEntry> entries;
    for (qsizetype i = 0; i < found.size(); ++i) {
        if (found[i] && found.indexOf(found[i]) == i)
            entries.append(*found[i]);
    }
    return entries;
}

} // namespace patchbay
