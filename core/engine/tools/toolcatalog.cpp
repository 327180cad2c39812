#include "core/engine/tools/toolcatalog.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/config/filter/toolnames.h"
#include "core/engine/tools/invisibletext.h"
#include "core/engine/tools/utilitytools.h"
#include "core/mcp/protocol/definitions.h"
#include "core/mcp/protocol/lookalikekeys.h"
#include "core/search/tokens.h"

#include <QRandomGenerator>

#include <nlohmann/json.hpp>

#include <atomic>
#include <optional>

namespace patchbay {
namespace {

/// The specification lets a missing `destructiveHint` default to true. That would mark nearly every tool, so only an
/// explicit hint does.
ToolEffect effectOf(const RawJson &annotations)
{
    if (annotations["readOnlyHint"].isTrue())
        return ToolEffect::ReadOnly;
    return annotations["destructiveHint"].isTrue() ? ToolEffect::Destructive : ToolEffect::Writes;
}

Message warningOf(const RawJson &inputSchema, const QString &description)
{
    const RawObject schema(inputSchema);
    const RawJson properties = schema["properties"];
    if (!inputSchema.isObject())
        return Message::tr("It has no input schema, so an agent has to guess its arguments.");
    for (const char *keyword : {"anyOf", "oneOf", "allOf"}) {
        if (schema.contains(keyword))
            return Message::
                tr("Its input schema has “%1” at its root. Some model providers refuse a whole request for that: disable the tool if an agent fails.")
                    .arg(keyword);
    }
    if (!schema["type"].is("object") || !(properties.isNull() || properties.isObject()))
        return Message::tr("Its input schema does not describe an object. Some agents reject that.");
    if (QStringView(description).trimmed().isEmpty())
        return Message::tr("It has no description, so a model has only its name to go by.");
    return {};
}

void readAppsMeta(Tool &tool, const RawJson &meta)
{
    const RawJson page = meta["ui"]["resourceUri"];
    tool.page = (page.isString() ? page : meta["ui/resourceUri"]).toString();
    if (const RawJson visibility = meta["ui"]["visibility"]; visibility.isArray()) {
        const auto includes = [audience = visibility.items()](std::string_view name) {
            return std::ranges::any_of(audience, [name](const RawJson &each) { return each.is(name); });
        };
        tool.isForModel = includes("model");
        tool.isForPages = includes("app");
    }
}

/// As a model gets it, where an escape is one character.
qsizetype charactersIn(const RawJson &json)
{
    const auto count = [](QByteArrayView text) {
        return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    };
    return json.mentions("\\u") ? count(dumpJson(json.toJson())) : count(json.text());
}

void addWarning(Tool &tool, const Message &warning)
{
    tool.warning = tool.warning.isEmpty() ? warning : Message::tr("%1 %2").arg(tool.warning).arg(warning);
}

/// A client that moves to another engine must not take that one's lists for those it has.
quint64 nextRevision()
{
    static std::atomic<quint64> last = quint64(QRandomGenerator::global()->generate()) << 20;
    return ++last;
}

QString typeText(const Json &schema)
{
    QStringList names;
    for (const Json &name : member(schema, "type"))
        names.append(textOf(name));
    return excerpt(names.join(" | "), 60);
}

} // namespace

ToolCatalog::ToolCatalog(QString server, bool mirrorsHeaders, Redactor redactor)
    : m_server(std::move(server))
    , m_mirrorsHeaders(mirrorsHeaders)
    , m_redactor(std::move(redactor))
{}

qsizetype ToolCatalog::add(const RawObject &definition)
{
    const RawJson json = definition.toRaw();
    const QByteArray text = json.toByteArray();
    const QString description = definition["description"].toString();
    Tool tool{definition["name"].toString()};
    tool.registeredName = registeredName(m_server, tool.name);
    tool.summary = m_redactor.redact(excerpt(description, 160));
    tool.effect = effectOf(definition["annotations"]);
    tool.characters = charactersIn(json);
    tool.tokens = toolTokens(definition) + renamingTokens(tool.name, tool.registeredName);
    tool.warning = warningOf(definition["inputSchema"], description);
    tool.needsTask = definition["execution"]["taskSupport"].is("required");
    readAppsMeta(tool, definition["_meta"]);
    if (tool.registeredName != uncutRegisteredName(m_server, tool.name))
        addWarning(
            tool,
            Message::tr(
                "Hermes 0.19 does not shorten this tool’s name to 64 characters, and many models refuse a longer one. If you use Hermes, disable the tool, or give the server a shorter name."));
    if (m_mirrorsHeaders && json.mentions("x-mcp-header")) {
        const Result<QList<MirroredArgument>> mirrored = findMirroredArguments(definition["inputSchema"].toJson());
        tool.withheld = !mirrored;
        if (mirrored)
            m_mirrored.insert(tool.name, *mirrored);
        else
            tool.warning = Message::tr("This tool is blocked for agents. %1").arg(mirrored.error().message);
    }
    if (const QList<char32_t> invisible = findInvisibleCharacters(definition); !invisible.isEmpty()) {
        m_invisible.insert(tool.name, invisible);
        addWarning(tool, Message::tr("Its description has invisible characters, which a model still reads: %1.")
                             .arg(codePointNames(invisible)));
    }
    RawObject repaired = definition;
    if (QStringList fields = repairTool(repaired); !fields.isEmpty()) {
        m_sanitized.insert(m_definitions.size(), repaired.toRaw().toByteArray());
        fields.removeIf([](const QString &field) {
            return field == "inputSchema" || field == "inputSchema.type";
        }); // Flagged above.
        if (!fields.isEmpty())
            addWarning(tool, Message::tr("Strict clients would refuse its “%1”, so agents get it without that.")
                                 .arg(fields.join(", ")));
    }
    m_indexOfName.insert(tool.name, m_list.tools.size());
    m_list.tools.append(std::move(tool));
    m_definitions.append(text);
    return text.size();
}

void ToolCatalog::finish(const QStringList &capabilities, bool partial,
                         const std::optional<ApprovedToolStore> &approved)
{
    const QList<ToolReview> reviews =
        approved ? approved->review(m_list.knownTools().names, m_definitions) : QList<ToolReview>();
    for (qsizetype i = 0; i < reviews.size(); ++i)
        m_list.tools[i].review = reviews[i];
    for (const auto &[kind, definition] : utilityTools(m_server)) {
        const bool offered = capabilities.contains(kind == UtilityKind::Resources ? "resources" : "prompts");
        if (!offered)
            continue;
        if (const qsizetype namesake = m_indexOfName.value(textOf(definition["name"]), -1); namesake < 0) {
            add(RawObject::of(definition));
            m_list.tools.last().utility = kind;
        } else {
            addWarning(m_list.tools[namesake],
                       Message::tr("Hermes 0.19 registers its utility tool of the same name in this one’s place."));
        }
    }
    flagCollisions();
    m_list.revision = nextRevision();
    m_list.partial = partial;
}

Result<ToolCatalogPtr> ToolCatalog::withAccepted(const QStringList &names, const ApprovedToolStore &approved) const
{
    const auto copy = std::make_shared<ToolCatalog>(*this);
    QStringList accepted;
    QByteArrayList definitions;
    for (qsizetype i = 0; i < m_list.tools.size(); ++i) {
        if (const Tool &tool = m_list.tools[i];
            tool.review != ToolReview::Approved && (names.isEmpty() || names.contains(tool.name))) {
            accepted.append(tool.name);
            definitions.append(m_definitions[i]);
            copy->m_list.tools[i].review = ToolReview::Approved;
        }
    }
    copy->m_list.revision = nextRevision();
    const Status written = approved.accept(accepted, definitions);
    return written ? Result<ToolCatalogPtr>(copy) : written.error();
}

Status ToolCatalog::checkMirrored(const QString &name, const RawJson &arguments, const NamedValues &headers) const
{
    const QByteArray text = m_definitions.value(m_indexOfName.value(name, -1));
    const Result<Json> definition = text.contains("x-mcp-header") ? parseJson(text) : Json();
    const Result<QList<MirroredArgument>> mirrored =
        definition ? findMirroredArguments(member(*definition, "inputSchema")) : definition.error();
    HttpHeaders given;
    for (const auto &[header, value] : headers)
        given.append({header.toUtf8(), value.toUtf8()});
    for (const MirroredArgument &argument : mirrored ? *mirrored : QList<MirroredArgument>()) {
        if (Status plain = refuseLookalikes(arguments, argument.path); !plain)
            return plain;
        if (Status same = checkHeader(given, argument.header, mirrorArguments({argument}, arguments)); !same)
            return same;
    }
    return Done{};
}

void ToolCatalog::flagCollisions()
{
    QHash<QString, Tool *> firstWithName;
    for (Tool &tool : m_list.tools) {
        Tool *&first = firstWithName[tool.registeredName];
        if (!first) {
            first = &tool;
            continue;
        }
        const Message collision = Message::tr(
            "“%1” gets the same registered name. While both are enabled, Hermes loses at least one of them: disable one.");
        if (!tool.withheld)
            tool.warning = collision.arg(first->name);
        if (!first->withheld)
            first->warning = collision.arg(tool.name);
    }
}

const Tool *ToolCatalog::find(const QString &name) const
{
    const qsizetype index = m_indexOfName.value(name, -1);
    return index < 0 ? nullptr : &m_list.tools[index];
}

QByteArrayList ToolCatalog::ownDefinitions() const
{
    return m_definitions.first(std::ranges::count(m_list.tools, UtilityKind::None, &Tool::utility));
}

bool ToolCatalog::hasSameDefinitions(const ToolCatalog &other) const
{
    return m_definitions == other.m_definitions && m_list.partial == other.m_list.partial
           && m_mirrorsHeaders == other.m_mirrorsHeaders
           && std::ranges::equal(m_list.tools, other.m_list.tools, {}, &Tool::review, &Tool::review);
}

ToolDetails ToolCatalog::describe(const QString &name, const ApprovedToolStore &approved) const
{
    // What a view can lay out without a stall.
    const auto shown = [this](const QString &text, qsizetype length) {
        return m_redactor.redact(withoutControls(text.left(2 * length))).left(length)
               + (text.size() > length ? "…" : "");
    };
    const Result<Json> definition = parseJson(m_definitions.value(m_indexOfName.value(name, -1)));
    if (!definition)
        return {};
    const Json &schema = member(*definition, "inputSchema");
    ToolDetails details{shown(textOf(member(*definition, "title")), 200),
                        shown(textOf(member(*definition, "description")), 50'000)};
    details.schema = shown(QString::fromUtf8(dumpJson(schema, JsonLayout::Indented)), 200'000);
    if (find(name)->review != ToolReview::Approved)
        details.changes =
            shown(approved.changesTo(name, m_definitions[m_indexOfName[name]]).join(u'\n'), 200'000).split(u'\n');

    const Json &required = member(schema, "required");
    for (const auto &[parameter, property] : member(schema, "properties").items()) {
        constexpr qsizetype maxParameters = 200;
        if (details.parameters.size() == maxParameters)
            break;
        details.parameters.append({shown(QString::fromStdString(parameter), 200), typeText(property),
                                   shown(textOf(member(property, "description")), 2000),
                                   std::ranges::find(required, Json(parameter)) != required.end()});
    }
    return details;
}

} // namespace patchbay
