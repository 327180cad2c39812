#include "core/agents/agentsyaml.h"

#include "core/base/bytes/rawjson.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

constexpr int agentsFormat = 1;

/// Reads on after a fault, and keeps the first.
class AgentsReader
{
public:
    Result<AgentsConfig> read(const YamlValue &root)
    {
        if (root["format"].toNumber() > agentsFormat)
            fail(root["format"], Message::tr("A newer Patchbay wrote this file. Update Patchbay."));
        else if (root.contains("format") && root["format"].toNumber() != agentsFormat)
            fail(root["format"], Message::tr("“format” must be %1.").arg(agentsFormat));
        checkKeys(root, "agents.yaml", {"format", "agents", "overrides"});

        AgentsConfig config;
        for (const auto &[agent, value] : membersOf(root["agents"], "agents"))
            config.accesses.append(readAccess(agent, value));
        for (const auto &[server, tools] : membersOf(root["overrides"], "overrides"))
            config.overrides.append(readOverrides(server, tools));
        return m_fault ? Result<AgentsConfig>(*m_fault) : config;
    }

private:
    void fail(const YamlValue &where, const Message &cause)
    {
        if (!m_fault)
            m_fault = {ErrorKind::BrokenConfig, Message::tr("line %1: %2").arg(std::max(1, where.line())).arg(cause)};
    }

    void check(const YamlValue &where, const Status &status)
    {
        if (!status)
            fail(where, status.error().message);
    }

    QList<std::pair<QString, YamlValue>> membersOf(const YamlValue &map, const QString &name)
    {
        if (!map.isMap() && !map.isNull())
            fail(map, Message::tr("“%1” must hold lines of the form “key: value”.").arg(name));
        QList<std::pair<QString, YamlValue>> members;
        for (const QString &key : map.keys())
            members.append({key, map.items()[members.size()]});
        return members;
    }

    void checkKeys(const YamlValue &map, const QString &name, const QStringList &known)
    {
        for (const auto &[key, value] : membersOf(map, name)) {
            if (!known.contains(key))
                fail(value, Message::tr("“%1” is not a key here. The keys are: %2.").arg(key).arg(known.join(", ")));
        }
    }

    QString textIn(const YamlValue &value, const QString &key)
    {
        if (!value.isScalar())
            fail(value, Message::tr("“%1” must be text.").arg(key));
        return value.toText();
    }

    /// One item needs no brackets.
    static QList<YamlValue> itemsIn(const YamlValue &value)
    {
        return value.isList() ? value.items() : value.isNull() ? QList<YamlValue>() : QList{value};
    }

    QStringList rulesIn(const YamlValue &value, const QString &key)
    {
        QStringList rules;
        for (const YamlValue &item : itemsIn(value)) {
            // With a space after its colon, YAML reads a rule as a key and a value.
            for (const auto &[server, patterns] : membersOf(item.isMap() ? item : YamlValue(), key)) {
                for (const YamlValue &pattern : patterns.isList() ? patterns.items() : QList{patterns})
                    check(patterns, checkRuleForm(rules.emplaceBack(server + u':' + textIn(pattern, key))));
            }
            if (!item.isMap())
                check(item, checkRuleForm(rules.emplaceBack(textIn(item, key))));
        }
        return rules;
    }

    AgentAccess readAccess(const QString &agent, const YamlValue &value)
    {
        check(value, checkAgentName(agent));
        checkKeys(value, agent, {"servers", "read_only", "mode", "token_budget", "allow", "ask", "block"});
        AgentAccess access{agent};
        if (value.contains("servers")) {
            if (value["servers"].isNull())
                fail(value["servers"], Message::tr("“servers” is empty. Write [] for none, or remove it for all."));
            access.servers.emplace();
            for (const YamlValue &server : itemsIn(value["servers"]))
                access.servers->append(textIn(server, "servers"));
        }
        if (value.contains("read_only") && !value["read_only"].toBool())
            fail(value["read_only"], Message::tr("“read_only” must be true or false."));
        access.readOnly = value["read_only"].toBool().value_or(false);
        if (value.contains("mode") && !modeNamed(value["mode"].toText()))
            fail(value["mode"], Message::tr("“mode” must be auto, list or search."));
        access.mode = modeNamed(value["mode"].toText()).value_or(ToolMode::Auto);
        if (value.contains("token_budget")) {
            bool isNumber = false;
            access.tokenBudget = value["token_budget"].toText().remove(u'_').toLongLong(&isNumber);
            if (!isNumber || access.tokenBudget < 0)
                fail(value["token_budget"],
                     Message::tr("“token_budget” must be a whole number, such as 30000, or 0 for no budget."));
        }
        for (const Permission permission : allPermissions)
            access.rules(permission) = rulesIn(value[permissionName(permission)], permissionName(permission));
        return access;
    }

    QList<ToolOverride> readOverrides(const QString &server, const YamlValue &tools)
    {
        QList<ToolOverride> overrides;
        QSet<QString> names;
        for (const auto &[tool, value] : membersOf(tools, server)) {
            checkKeys(value, tool, {"name", "description", "pin"});
            ToolOverride override{server, tool, textIn(value["name"], "name"),
                                  textIn(value["description"], "description").trimmed()};
            check(value["name"], checkOverrideName(override.name));
            if (!override.name.isEmpty() && names.contains(override.name))
                fail(value["name"], Message::tr("Two tools of “%1” are named “%2”.").arg(server).arg(override.name));
            names.insert(override.name);
            for (const auto &[key, pinned] : membersOf(value["pin"], "pin"))
                override.pins.append({key, QString::fromUtf8(jsonOf(pinned, key).text())});
            if (!override.isEmpty())
                overrides.append(override);
        }
        return overrides;
    }

    /// YAML takes `no` for false and `007` for 7, which is rarely what someone who pins an id means.
    RawJson jsonOf(const YamlValue &value, const QString &key)
    {
        if (value.isMap()) {
            RawObject object;
            for (const auto &[name, member] : membersOf(value, key))
                object.append({RawJson::string(name), jsonOf(member, key)});
            return object.toRaw();
        }
        if (value.isList()) {
            QList<RawJson> items;
            for (const YamlValue &item : value.items())
                items.append(jsonOf(item, key));
            return RawJson::array(items);
        }
        if (value.kind() == YamlValue::Kind::Text || value.kind() == YamlValue::Kind::Date)
            return RawJson::string(value.toText());
        const Result<RawJson> json = RawJson::scan(value.isNull() ? "null" : value.toText().toLower().toUtf8());
        if (json)
            return *json;
        fail(value, Message::tr("The value of “%1” is ambiguous. Put text in quotes.").arg(key));
        return RawJson::read("null");
    }

    std::optional<Error> m_fault;
};

YamlValue yamlOfJson(const RawJson &json)
{
    if (json.isObject()) {
        YamlValue map = YamlValue::map();
        for (const RawObject object(json); const auto &[key, value] : object.members())
            map.set(key.toString(), yamlOfJson(value));
        return map;
    }
    if (json.isArray()) {
        QList<YamlValue> items;
        std::ranges::transform(json.items(), std::back_inserter(items), yamlOfJson);
        return YamlValue::list(items);
    }
    if (json.isString())
        return YamlValue::text(json.toString());
    // YAML 1.1 takes an exponent for a number only after a point, and with a sign.
    static const QRegularExpression lacksPoint(R"(^(-?\d+)(?=[eE]))");
    static const QRegularExpression lacksSign(R"((\d[eE])(?=\d))");
    return YamlValue::plain(QString::fromLatin1(json.text()).replace(lacksPoint, "\\1.0").replace(lacksSign, "\\1+"));
}

YamlValue yamlListOf(const QStringList &texts)
{
    QList<YamlValue> items;
    std::ranges::transform(texts, std::back_inserter(items), YamlValue::text);
    return YamlValue::list(items);
}

YamlValue yamlOfAccess(const AgentAccess &access)
{
    YamlValue value;
    value.set("mode", YamlValue::text(modeName(access.mode)));
    if (access.tokenBudget)
        value.set("token_budget", YamlValue::plain(QString::number(*access.tokenBudget)));
    if (access.readOnly)
        value.set("read_only", YamlValue::boolean(true));
    if (access.servers)
        value.set("servers", yamlListOf(*access.servers));
    for (const Permission permission : allPermissions) {
        if (!access.rules(permission).isEmpty())
            value.set(permissionName(permission), yamlListOf(access.rules(permission)));
    }
    return value;
}

YamlValue yamlOfOverride(const ToolOverride &override)
{
    YamlValue value;
    if (!override.name.isEmpty())
        value.set("name", YamlValue::text(override.name));
    if (!override.description.isEmpty())
        value.set("description", YamlValue::text(override.description));
    YamlValue pins;
    for (const auto &[key, json] : override.pins)
        pins.set(key, yamlOfJson(RawJson::read(json.toUtf8())));
    if (pins.isMap())
        value.set("pin", pins);
    return value;
}

} // namespace

Result<AgentsConfig> readAgentsYaml(const YamlValue &root)
{
    return AgentsReader().read(root);
}

YamlValue agentsYamlOf(const AgentsConfig &config)
{
    YamlValue agents;
    for (const AgentAccess &access : config.accesses)
        agents.append(access.agent, yamlOfAccess(access));
    YamlValue overrides;
    for (const ToolOverride &override : config.overrides) {
        if (override.isEmpty())
            continue;
        YamlValue tools = overrides[override.server];
        tools.set(override.tool, yamlOfOverride(override));
        overrides.set(override.server, tools);
    }
    YamlValue root;
    root.set("format", YamlValue::plain(QString::number(agentsFormat)));
    if (agents.isMap())
        root.set("agents", agents);
    if (overrides.isMap())
        root.set("overrides", overrides);
    return root;
}

QStringList accessPath(const QString &agent)
{
    return {"agents", agent};
}

QStringList overridePath(const QString &server, const QString &tool)
{
    return {"overrides", server, tool};
}

} // namespace patchbay
