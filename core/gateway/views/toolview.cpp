#include "core/gateway/views/toolview.h"

#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/workerpool.h"

#include <QStringBuilder>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// Nearly every definition starts with its name, which can then be replaced without a parse.
QByteArray definitionFor(bool isStateless, const ToolDefinition &tool, const QString &name)
{
    const QByteArray start = "{\"name\":";
    const QByteArray ownName = dumpJson(tool.name);
    const bool mayLoseOutputSchema = !isStateless && tool.json.contains("\"outputSchema\"");
    if (tool.json.startsWith(start + ownName) && !mayLoseOutputSchema)
        return name == tool.name ? tool.json
                                 : start % dumpJson(name)
                                       % QByteArrayView(tool.json).sliced(start.size() + ownName.size()).toByteArray();

    Result<Json> parsed = parseJson(tool.json);
    Json definition = parsed && parsed->is_object() ? std::move(*parsed) : Json::object();
    definition["name"] = name;
    if (mayLoseOutputSchema && member(member(definition, "outputSchema"), "type") != "object")
        definition.erase("outputSchema");
    return dumpJson(definition);
}

/// One server's exposed tools, with the names that agents see. A tool without one has gone meanwhile.
struct NamedTools
{
    QList<ToolDefinition> tools{};
    std::optional<QHash<QString, QString>> names{}; ///< Nothing keeps their own.
};

} // namespace

ToolView::ToolView(Host &host, GatewayOptions options)
    : m_host(host)
    , m_options(std::move(options))
{
    const auto scheduleUpdate = [this] {
        if (!std::exchange(m_followIsDue, true))
            QMetaObject::invokeMethod(this, &ToolView::follow, Qt::QueuedConnection);
    };
    connect(&host, &Host::configChanged, this, scheduleUpdate);
    connect(&host, &Host::serverChanged, this, scheduleUpdate);
    connect(&host, &Host::linkChanged, this, &ToolView::onLinkChanged);
    follow();
}

bool ToolView::covers(const QString &server) const
{
    return m_options.servers.isEmpty() || m_options.servers.contains(server);
}

QList<const ServerStatus *> ToolView::servers() const
{
    QList<const ServerStatus *> servers;
    for (const QString &name : m_host.config().serverNames) {
        if (const ServerStatus *server = m_host.server(name);
            covers(name) && server->enabled && server->state != ServerState::Invalid)
            servers.append(server);
    }
    return servers;
}

void ToolView::start()
{
    if (std::exchange(m_hasStarted, true))
        return;
    m_waitTimer = m_options.clock->after(std::chrono::seconds(4), [this] {
        m_waitTimer.reset();
        follow();
    });
    m_host.send(AwaitServers{m_options.servers}, this, failureLogger(lcGateway(), "start the servers"));
}

/// The next engine begins with no servers, which is no news for an agent.
void ToolView::onLinkChanged()
{
    if (std::exchange(m_hasStarted, false))
        start();
}

bool ToolView::isReady() const
{
    const auto isKnown = [](const ServerStatus *server) { return server->tools.isKnown() || isSettled(server->state); };
    return !m_waitTimer
           || (m_host.config().loaded && m_host.link().kind != EngineLink::Kind::Searching
               && std::ranges::all_of(servers(), isKnown));
}

void ToolView::whenReady(QObject *context, std::function<void()> next)
{
    if (isReady())
        next();
    else
        connect(this, &ToolView::becameReady, context, std::move(next), Qt::SingleShotConnection);
}

void ToolView::follow()
{
    m_followIsDue = false;
    if (!isReady())
        return;
    QHash<QString, Exposure> exposures;
    QStringList sources;
    bool toolsDiffer = false;
    for (const ServerStatus *server : servers()) {
        const Exposure former = m_exposures.take(server->name);
        Exposure &exposure = exposures[server->name] = former;
        if (former.revision != server->tools.revision || former.filter != server->filter) {
            exposure = {server->tools.revision, server->filter};
            std::ranges::transform(evaluateFilter(server->tools.tools, server->filter),
                                   std::back_inserter(exposure.exposed), &Verdict::exposed);
            toolsDiffer |= exposure.revision != former.revision || exposure.exposed != former.exposed;
        }
        for (const auto &[capability, isOn] :
             {std::pair("resources", server->filter.resources), std::pair("prompts", server->filter.prompts)}) {
            if (isOn && server->identity.capabilities.contains(capability))
                sources.append(server->name + u' ' + capability
                               + (server->state == ServerState::Connected ? " now" : ""));
        }
    }
    if (!std::exchange(m_exposures, exposures).isEmpty() || toolsDiffer)
        emit toolsChanged();
    if (std::exchange(m_sources, sources) != sources)
        emit sourcesChanged();
    emit becameReady();
}

/// Over all known tools of all servers, so that no switch or filter renames a tool.
void ToolView::nameTools()
{
    const QStringList &servers = m_host.config().serverNames;
    QList<std::pair<QString, quint64>> lists;
    for (const QString &server : servers)
        lists.append({server, m_host.server(server)->tools.revision});
    if (std::exchange(m_namedLists, lists) == lists)
        return;

    QList<ItemRef> origins;
    for (const QString &server : servers) {
        for (const Tool &tool : m_host.server(server)->tools.tools)
            origins.append({server, tool.name});
    }
    const QStringList names = namesForAgents(origins, servers);
    m_originOfName.clear();
    m_nameOfTool.clear();
    for (qsizetype i = 0; i < names.size(); ++i) {
        m_originOfName.insert(names[i], origins[i]);
        m_nameOfTool[origins[i].server].insert(origins[i].name, names[i]);
    }
}

std::optional<ItemRef> ToolView::findTool(const QString &name)
{
    if (m_options.usesOwnNames)
        return guessOrigin(name);
    nameTools();
    const auto found = m_originOfName.constFind(name);
    return found != m_originOfName.cend() && covers(found->server) ? std::optional(*found) : std::nullopt;
}

std::optional<ItemRef> ToolView::guessOrigin(const QString &name) const
{
    if (m_options.usesOwnNames)
        return ItemRef{m_options.servers.first(), name};
    std::optional<ItemRef> maximum;
    const QStringList &servers = m_host.config().serverNames;
    for (const QString &server : servers) {
        const QString prefix = prefixOf(server, servers);
        if (covers(server) && name.startsWith(prefix)
            && (!maximum || name.size() - prefix.size() < maximum->name.size()))
            maximum = {server, name.sliced(prefix.size())};
    }
    return maximum;
}

void ToolView::listTools(bool isStateless, QObject *context, const std::function<void(QByteArrayList)> &done)
{
    const QList<const ServerStatus *> offered = servers();
    const auto lists = std::make_shared<std::map<qsizetype, NamedTools>>();
    const auto write = [lists, isStateless] {
        QByteArrayList definitions;
        for (const auto &[position, list] : *lists) {
            for (const ToolDefinition &tool : list.tools) {
                if (const QString name = list.names ? list.names->value(tool.name) : tool.name; !name.isEmpty())
                    definitions.append(definitionFor(isStateless, tool, name));
            }
        }
        return definitions;
    };
    if (offered.isEmpty())
        done({});
    for (qsizetype position = 0; position < offered.size(); ++position) {
        const QString server = offered[position]->name;
        m_host.send(ReadExposedTools{server}, context,
                    [=, this, count = offered.size()](const Result<QList<ToolDefinition>> &exposed) {
                        NamedTools &list = (*lists)[position] = {exposed ? *exposed : QList<ToolDefinition>()};
                        if (!m_options.usesOwnNames) {
                            nameTools();
                            list.names = m_nameOfTool.value(server);
                        }
                        if (std::ssize(*lists) == count)
                            computeInPool(context, write, done);
                    });
    }
}

} // namespace patchbay
