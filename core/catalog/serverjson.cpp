#include "core/catalog/serverjson.h"

#include "core/base/text.h"
#include "core/catalog/entrytemplate.h"
#include "core/catalog/packagecommand.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/yaml/yamlemitter.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

const Json &serverIn(const Json &document)
{
    const Json &wrapped = member(document, "server");
    return wrapped.is_object() ? wrapped : document;
}

/// The last part of an id is often only `mcp` or `mcp-server`. The namespace then says more.
QString entryNameOf(const QString &id)
{
    static const QRegularExpression separator("[^a-z0-9]+");
    static const QStringList filler{"mcp", "server", "servers", "json", "remote", "api", "www"};
    QStringList candidates = id.section(u'/', 0, 0).split(u'.').mid(1);
    candidates.append(id.section(u'/', 1));
    for (auto candidate = candidates.crbegin(); candidate != candidates.crend(); ++candidate) {
        QStringList words = candidate->toLower().split(separator, Qt::SkipEmptyParts);
        if (std::ranges::all_of(words, [](const QString &word) { return filler.contains(word); }))
            continue;
        words.removeIf([](const QString &word) { return word == "mcp" || word == "server"; });
        return words.join(u'-').left(40);
    }
    return "server";
}

/// What makes any use of a package or remote unsafe. `budget` counts down its values.
Message hazardIn(const Json &value, int &budget)
{
    constexpr size_t maxValueBytes = 4096;
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])");
    if (--budget < 0 || (value.is_string() && value.get_ref<const std::string &>().size() > maxValueBytes))
        return Message::tr("Its registry entry is too large.");
    const QString text = textOf(value);
    if (text.contains("${"))
        return Message::tr("It holds “%1”, which would hand it one of your own variables.").arg(excerpt(text, 80));
    if (text.contains(control))
        return Message::tr("One of its values holds a line break or an invisible character.");
    if (!value.is_structured())
        return {};
    for (const auto &[key, member] : value.items()) {
        // These are only shown, unless a variable has such a name.
        if (member.is_string() && (key == "description" || key == "placeholder"))
            continue;
        if (const Message hazard = hazardIn(member, budget); !hazard.isEmpty())
            return hazard;
    }
    return {};
}

PackageCommand commandOfRemote(const Json &remote, InputCollector &inputs)
{
    const QString type = fieldText(remote, "type") + fieldText(remote, "transportType");
    const QString url = fieldText(remote, "url");
    if (!QStringList{"streamable-http", "streamable", "sse"}.contains(type))
        inputs.refuse(Message::tr("It uses the transport “%1”, which Patchbay does not know.").arg(excerpt(type, 40)));
    static const QRegularExpression wholeAddress(R"(^\{[\w.-]+\})");
    static const QRegularExpression variable(R"(\{[A-Za-z_][\w.-]*\})");
    const QUrl example(QString(url).replace(wholeAddress, "https://1").replace(variable, "1"), QUrl::StrictMode);
    // A user name could pose as the host.
    if (!isWebLink(example) || !example.userInfo().isEmpty())
        inputs.refuse(Message::tr("“%1” is not a server’s URL.").arg(excerpt(url, 80)));
    else if (example.scheme() == "http")
        inputs.note(Message::tr("Its URL is plain HTTP, so nothing that is sent to it is encrypted."));

    YamlValue config;
    config.set("url", YamlValue::text(inputs.withVariables(url, remote, true)));
    if (type == "sse")
        config.set("transport", YamlValue::text("sse"));
    YamlValue headers;
    for (const Json &field : fieldList(remote, "headers")) {
        const QString name = fieldText(field, "name");
        if (const Message fault = headerError(name, {}); !fault.isEmpty())
            inputs.refuse(fault);
        QString value = inputs.templateOf(field, name);
        if (name.compare("Authorization", Qt::CaseInsensitive) == 0 && fieldText(field, "value").isEmpty()
            && inputs.secretIn(value)) {
            inputs.note(Message::tr("The key is sent after “Bearer”. For another scheme, type it before the key."));
            value.prepend("Bearer ");
        }
        headers.set(name, YamlValue::text(value));
    }
    if (headers.isMap())
        config.set("headers", headers);
    return {config, {}, url};
}

struct WayToRun
{
    const Json *description;
    bool isRemote;
    qsizetype rank;
};

/// A hosted server comes first, because it runs no stranger's code here.
QList<WayToRun> waysToRun(const Json &server)
{
    static const QStringList order{"streamable-http", "npm", "pypi", "oci", "sse"};
    const auto rankOf = [](const QString &type) { return order.contains(type) ? order.indexOf(type) : order.size(); };
    QList<WayToRun> ways;
    for (const Json &remote : fieldList(server, "remotes"))
        ways.append({&remote, true, rankOf(fieldText(remote, "type"))});
    for (const Json &package : fieldList(server, "packages"))
        ways.append({&package, false, rankOf(fieldText(package, "registryType"))});
    std::ranges::stable_sort(ways, {}, &WayToRun::rank);
    return ways;
}

/// Gives the entry its config, or says why there is none.
Message addConfig(CatalogEntry &entry, const Json &server)
{
    const QList<WayToRun> ways = waysToRun(server);
    int budget = 5000;
    for (const WayToRun &way : ways) {
        if (const Message hazard = hazardIn(*way.description, budget); !hazard.isEmpty())
            return hazard;
    }
    Message firstRefusal;
    for (const WayToRun &way : ways) {
        InputCollector inputs;
        const PackageCommand command = (way.isRemote ? commandOfRemote : commandOfPackage)(*way.description, inputs);
        if (!inputs.refusal().isEmpty()) {
            firstRefusal = firstRefusal.isEmpty() ? inputs.refusal() : firstRefusal;
            continue;
        }
        CatalogEntry made = entry;
        made.config = yamlTextOf(command.config);
        made.package = command.package;
        made.runtime = command.runtime;
        made.inputs = inputs.inputsOf(made.config);
        made.notes += inputs.notes();
        // Defaults that are harmless apart may form a reference together.
        if (const Result<YamlValue> filled = fillTemplate(made, withPlaceholders(made)); !filled)
            return filled.error().message;
        entry = made;
        return {};
    }
    return ways.isEmpty() ? Message::tr("It lists neither a package nor a URL, so there is nothing to install.")
                          : firstRefusal;
}

} // namespace

bool isServerJson(const Json &document)
{
    const Json &server = serverIn(document);
    const QString name = textOf(member(server, "name"));
    if (name.isEmpty() || server.contains("command") || server.contains("url"))
        return false;
    return member(server, "packages").is_array() || member(server, "remotes").is_array()
           || textOf(member(server, "$schema")).endsWith("server.schema.json")
           || (name.count(u'/') == 1 && !name.startsWith(u'@') && server.contains("description")
               && server.contains("version"));
}

CatalogEntry readServerJson(const Json &document)
{
    static const QRegularExpression idPattern(R"(^[A-Za-z0-9.-]{1,100}/[\w.-]{1,100}\z)");
    const Json &server = serverIn(document);
    const QString id = fieldText(server, "name");
    CatalogEntry entry{.id = excerpt(id, 201),
                       .name = entryNameOf(id.left(201)),
                       .title = excerpt(fieldText(server, "title"), 100),
                       .publisher = excerpt(id.section(u'/', 0, 0), 100),
                       .description = {excerpt(fieldText(server, "description"), 400)},
                       .isUnreviewed = true};
    if (entry.title.isEmpty())
        entry.title = entry.name;
    for (const QString &link : {fieldText(server, "websiteUrl"), fieldText(member(server, "repository"), "url")}) {
        if (isWebLink(link))
            entry.source = link;
    }

    const Json &official = member(member(document, "_meta"), "io.modelcontextprotocol.registry/official");
    const QStringList statuses{fieldText(official, "status"), fieldText(server, "status")};
    entry.isDeprecated = statuses.contains("deprecated");
    if (entry.isDeprecated)
        entry.notes.append(Message::tr("Its publisher has marked it as deprecated."));
    if (const QString reason = excerpt(fieldText(official, "statusMessage"), 300); !reason.isEmpty())
        entry.notes.append(Message::verbatim(reason));

    if (statuses.contains("deleted"))
        entry.refusal = Message::tr("The registry has deleted it, which often means spam or malware.");
    else if (!id.contains(idPattern))
        entry.refusal = Message::tr("Its name is not of the form namespace/name.");
    else
        entry.refusal = addConfig(entry, server);
    return entry;
}

Message unreviewedNote(const CatalogEntry &entry)
{
    return Message::tr("It is unreviewed, and published by %1.").arg(entry.publisher);
}

Result<ServerJsonEntry> configEntryOfServerJson(const Json &document)
{
    const CatalogEntry entry = readServerJson(document);
    const Result<YamlValue> config = fillTemplate(entry, withPlaceholders(entry));
    if (!config)
        return config.error();
    QList<Message> notes = QList{unreviewedNote(entry)} + entry.notes;
    QStringList omitted;
    for (const CatalogInput &input : entry.inputs) {
        if (!input.required && input.defaultValue.isEmpty())
            omitted.append(input.name);
    }
    if (!omitted.isEmpty())
        notes.append(Message::tr("These optional settings are left out: %1.").arg(excerpt(omitted.join(", "), 300)));
    return ServerJsonEntry{entry.name, *config, notes};
}

} // namespace patchbay
