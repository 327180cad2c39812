#include "core/config/entry/entryreader.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entrykeys.h"
#include "core/config/entry/hermesquirks.h"
#include "core/config/entry/keyvalues.h"
#include "core/config/env/dotenv.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/platform/programsearch.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QSet>

namespace patchbay {
namespace {

using Severity = Problem::Severity;

QStringList textsOf(const QList<YamlValue> &values)
{
    QStringList texts;
    texts.reserve(values.size());
    for (const YamlValue &value : values)
        texts.append(value.toText());
    return texts;
}

QString wordOf(const YamlValue &value)
{
    return value.toText().trimmed().toLower();
}

QString maskedTarget(const YamlValue &typed)
{
    if (!typed["url"].toText().isEmpty())
        return maskSecrets({}, typed["url"].toText().trimmed());
    QStringList words = maskArguments(textsOf(typed["args"].items()));
    for (QString &word : words) {
        if (word.isEmpty() || word.contains(u' '))
            word = u'"' + word + u'"';
    }
    words.prepend(maskSecrets({}, typed["command"].toText()));
    return words.join(u' ').simplified();
}

class EntryReader
{
public:
    EntryReader(const QString &name, const YamlValue &typed, const Environment &environment,
                InheritedVariables &inherited)
        : m_typed(typed)
        , m_environment(environment)
        , m_inherited(inherited)
        , m_expander(environment)
        , m_entry{name, typed.line()}
    {}

    ServerEntry read()
    {
        if (!m_typed.isMap()) {
            report(Severity::Error, m_typed,
                   Message::tr("the server needs a “command” or a “url”, indented under its name."));
            m_entry.filter = ToolFilter::closed();
            return m_entry;
        }
        m_entry.target = maskedTarget(withoutWrapper(m_typed));
        const QString workingDirectory = readWorkingDirectory();
        const QString typedFolder = m_typed["cwd"].toText();
        const bool hasOwnFolder = !typedFolder.isEmpty() && !typedFolder.contains("${workspaceFolder");
        if (hasOwnFolder || m_environment.project.isEmpty())
            m_expander.setWorkspace(workingDirectory);
        m_values = m_expander.expand(m_typed);
        m_entry.connection.sandbox = wrapperOf(m_values);
        m_values = withoutWrapper(m_values);
        m_entry.usesWorkspace = m_expander.usesWorkspace() && !hasOwnFolder;
        for (const EntryKey &key : entryKeys()) {
            if (const YamlValue value = key.valueIn(m_values); key.store && !value.isNull())
                key.store(m_entry, value);
        }
        m_entry.enabled &= !m_values["disabled"].toBool().value_or(false);
        m_entry.connection.offersSampling = m_entry.sampling.enabled;

        readVariables();
        for (const Problem &problem : checkEntryKeys(m_values))
            report(problem);
        if (!m_values["url"].toText().isEmpty())
            readHttp();
        else
            readStdio(workingDirectory);
        readProtocol();
        readKeepalive();
        readFilter();
        m_entry.filter.untrusted = !m_values["trust"].isNull() && wordOf(m_values["trust"]) != "full";
        for (const Problem &problem : reviewForHermes(m_typed).problems)
            report(problem);
        m_entry.badges = badgesOf(m_values);
        if (m_entry.connection.sandbox)
            readSandbox(*m_entry.connection.sandbox);
        m_entry.cacheKey = cacheKey();
        collectSecrets();
        return m_entry;
    }

private:
    void report(Severity severity, const YamlValue &place, const Message &cause)
    {
        report({severity, place.line(), cause});
    }

    void report(const Problem &problem)
    {
        // A placeholder that was left standing is no URL or number, but its variable has been named already.
        if (!m_linesWithUnsetVariables.contains(problem.line) && !m_entry.problems.contains(problem))
            m_entry.problems.append(problem);
    }

    QString readWorkingDirectory() const
    {
        const QString home = m_environment.userHome();
        const QString folder = expandTilde(VariableExpander(m_environment).expand(m_typed["cwd"]).toText(), home);
        return folder.isEmpty() && !m_environment.workspace.isEmpty()
                   ? m_environment.workspace
                   : QDir::cleanPath(QDir(home).absoluteFilePath(folder));
    }

    void readVariables()
    {
        const SecretSources &sources = m_environment.secretSources;
        QSet<int> lines;
        for (const VariableExpander::Reference &reference : m_expander.references()) {
            m_entry.lacksVariables |= !reference.value;
            m_entry.variables.append(reference.name);
            if (reference.hasDefault) {
                report(
                    {Severity::Warning, reference.line,
                     Message::tr(
                         "Patchbay fills in ${%1:-…}, but Hermes 0.19 passes it on as text. Set the variable in .env, and write ${%1}.")
                         .arg(reference.name)});
            } else if (reference.hasPrefix && reference.value == QString()) {
                report({Severity::Warning, reference.line,
                        Message::tr("%1 is empty, so Hermes passes ${env:%1} on as text. Write ${%1}.")
                            .arg(reference.name)});
            } else if (!reference.value) {
                report({m_entry.enabled ? Severity::Error : Severity::Warning, reference.line,
                        Message::tr("the variable %1 is not set. %2")
                            .arg(reference.name)
                            .arg(sources.adviceFor(reference.name)),
                        sources.awaitsConsent() ? Problem::Fix::AllowSecretsCommand : Problem::Fix::None});
                lines.insert(reference.line);
                if (isDotEnvName(reference.name) && !m_entry.unsetVariables.contains(reference.name))
                    m_entry.unsetVariables.append(reference.name);
            }
        }
        m_linesWithUnsetVariables = lines;
    }

    void readHttp()
    {
        ConnectionSettings &connection = m_entry.connection;
        const YamlValue url = m_values["url"];
        connection.transport = wordOf(m_values["transport"]) == "sse" ? TransportKind::Sse : TransportKind::Http;
        connection.url = QUrl(url.toText().trimmed());
        const QString auth = wordOf(m_values["auth"]);
        connection.auth = auth.isEmpty()    ? AuthChoice::Unstated
                          : auth == "oauth" ? AuthChoice::OAuth
                                            : AuthChoice::Other;
        readOAuth();
        connection.network = readNetworkSettings(m_values, m_environment);
        if (!connection.network.tls.verify)
            report(
                Severity::Warning, m_values["ssl_verify"],
                Message::tr(
                    "with “ssl_verify: false”, anybody on the way can pose as this server. Name its CA’s file instead."));
        if (const Message fault = urlError(url.toText()); !fault.isEmpty())
            report(Severity::Error, url, fault);
        if (!m_values["command"].isNull())
            report(Severity::Warning, m_values["command"],
                   Message::tr("“command” is ignored, because the server has a “url”."));

        const YamlValue headers = m_values["headers"];
        for (qsizetype i = 0; i < headers.keys().size(); ++i) {
            const YamlValue &value = headers.items()[i];
            if (const Message fault = headerError(headers.keys()[i], value.toText()); !fault.isEmpty())
                report(Severity::Error, value, fault);
            connection.headers.append({headers.keys()[i], value.toText().trimmed()});
        }
        readIdentityHeader();
        if (connection.auth == AuthChoice::OAuth && !connection.usesTokens())
            report(
                Severity::Warning, m_values["auth"],
                Message::tr(
                    "Patchbay sends the configured Authorization header instead of the sign-in, but Hermes may do the opposite. Remove one of the two."));
        else if (connection.auth == AuthChoice::Other && !nearMiss(auth, {"oauth"}).isEmpty())
            report(Severity::Warning, m_values["auth"],
                   Message::tr("“%1” is ignored. Did you mean “%2”?").arg(auth).arg(QString("oauth")));
    }

    /// As in Hermes, a wrong one is left out, and a header of the same name goes first.
    void readIdentityHeader()
    {
        const YamlValue section = m_values["identity_header"];
        if (!section.isMap())
            return;
        const QString name = section["name"].toText().trimmed();
        const QString source = wordOf(section["value_from"]);
        const QString value = source == "profile"                      ? m_environment.profile
                              : source.isEmpty() || source == "static" ? section["value"].toText().trimmed()
                                                                       : QString();
        if (value.isEmpty() || !headerError(name, value).isEmpty())
            report(
                Severity::Warning, section,
                Message::tr(
                    "“identity_header” is ignored. It needs a header’s “name”, and a “value” or “value_from: profile”."));
        else if (!m_entry.connection.hasHeader(name))
            m_entry.connection.headers.append({name, value});
    }

    void readOAuth()
    {
        const YamlValue section = m_values["oauth"];
        OAuthSettings &oauth = m_entry.oauth;
        oauth.clientAuthMethod = oauth.clientAuthMethod.toLower();
        oauth.redirectHost = oauth.redirectHost.toLower();
        oauth.userAgent = oauth.userAgent.simplified();
        oauth.scopes = oauth.scopes.join(u' ').simplified().split(u' ', Qt::SkipEmptyParts);
        oauth.prefersDeviceCode = wordOf(section["flow"]) == "device";
        if (!section["cimd"].toBool().value_or(true))
            oauth.clientMetadataUrl.clear();
        else if (oauth.clientMetadataUrl.isEmpty())
            oauth.clientMetadataUrl = PATCHBAY_CLIENT_METADATA_URL;
        if (const std::optional<bool> isSent = section["resource"].toBool(); isSent == false)
            oauth.resource = QString();
        else if (!isSent && !wordOf(section["resource"]).isEmpty())
            oauth.resource = section["resource"].toText().trimmed();

        if (!oauth.issuer.isEmpty())
            report(
                Severity::Warning, section["issuer"],
                Message::tr(
                    "“oauth.issuer” turns off a check against attacks. Keep it only for a provider that you trust."));
        if (oauth.resource)
            report(
                Severity::Warning, section["resource"],
                Message::tr(
                    "with “oauth.resource”, a token may be good for more than this server. Keep it only if the provider needs it."));
        if (const QUrl document(oauth.clientMetadataUrl);
            !document.isEmpty() && (document.scheme() != "https" || document.path().size() < 2))
            report(Severity::Error, section["client_metadata_url"],
                   Message::tr("“oauth.client_metadata_url” must be an HTTPS URL with a path."));
        if (!oauth.redirectUri.isEmpty() && !urlError(oauth.redirectUri).isEmpty())
            report(Severity::Error, section["redirect_uri"], urlError(oauth.redirectUri));
        if (wordOf(section["flow"]) == "client_credentials")
            readClientCredentials(section);
    }

    void readClientCredentials(const YamlValue &section)
    {
        OAuthSettings &oauth = m_entry.oauth;
        oauth.usesClientCredentials = true;
        m_entry.connection.clientCredentials = oauth;
        if (oauth.clientId.isEmpty() || oauth.clientSecret.isEmpty())
            report(Severity::Error, section["flow"],
                   Message::tr("“flow: client_credentials” needs “oauth.client_id” and “oauth.client_secret”."));
        else if (oauth.clientAuthMethod == "none")
            report(
                Severity::Error, section["token_endpoint_auth_method"],
                Message::tr(
                    "“flow: client_credentials” has to send the secret. Remove “oauth.token_endpoint_auth_method”."));
    }

    void readStdio(const QString &workingDirectory)
    {
        ConnectionSettings &connection = m_entry.connection;
        const QString home = m_environment.userHome();
        connection.command = expandTilde(m_values["command"].toText().trimmed(), home);
        if (connection.command.isEmpty() && m_values["command"].isScalar())
            report(Severity::Error, m_values,
                   Message::tr("the server needs a “command” or a “url”, indented under its name."));
        const YamlValue arguments = m_values["args"];
        for (const YamlValue &argument : arguments.items())
            connection.arguments.append(expandTilde(argument.toText(), home));
        connection.workingDirectory = workingDirectory;

        connection.environment = m_inherited.of(connection.command, m_environment);
        if (QStringList{"npx", "npm", "node"}.contains(connection.command))
            connection.fallbackFolders = nodeFolders(m_environment.homeFolder, home);
        const YamlValue env = m_values["env"];
        for (qsizetype i = 0; i < env.keys().size(); ++i) {
            if (const Message fault = variableNameError(env.keys()[i]); !fault.isEmpty())
                report(Severity::Error, env.items()[i], fault);
            connection.environment.insert(env.keys()[i], env.items()[i].toText());
        }
    }

    void readSandbox(SandboxWrapper &wrapper)
    {
        const QString home = m_environment.userHome();
        const YamlValue place = m_typed["args"];
        m_entry.sandbox = wrapperOf(m_typed).value_or(wrapper).policy;
        m_entry.badges.prepend(Message::tr("Sandboxed"));
        if (const Status valid = checkSandboxPolicy(wrapper.policy); !valid)
            report(Severity::Error, place, valid.error().message);
        if (std::ranges::any_of(cleanFolders(wrapper.policy.write, home), std::bind_front(isWithin, home)))
            report(
                Severity::Warning, place,
                Message::tr(
                    "the sandbox lets this server change your whole home folder, and so the programs that you run. Grant a smaller folder."));

        // Patchbay makes up for what a wrapper lacks, but Hermes runs it as it is written.
        wrapper.program = expandTilde(wrapper.program, home);
        wrapper.variables += m_values["env"].keys();
        wrapper.variables.removeDuplicates();
        if (!wrapper.variables.contains("HERMES_HOME"))
            m_entry.connection.environment.insert("HERMES_HOME", configRootOf(m_environment));
        const SandboxWrapper typed = wrapperOf(m_typed).value_or(wrapper);
        const bool lacksHome = typed.home.isEmpty() && !updatedWrapper({}, m_values, m_environment).home.isEmpty();
        if (lacksHome || wrapper.variables.size() > typed.variables.size())
            report(
                {.severity = Severity::Warning,
                 .line = place.line(),
                 .cause = Message::tr(
                     "for Hermes, the sandbox needs “--env NAME” for each variable of “env”, and “--home” for a config folder that is not the usual one."),
                 .fix = Problem::Fix::Rewrite,
                 .isOnlyForHermes = true});
    }

    void readProtocol()
    {
        const QString protocol = wordOf(m_values["protocol"]);
        m_entry.connection.protocol = QStringList{"stateless", "modern", "2026-07-28"}.contains(protocol)
                                          ? ProtocolChoice::Stateless
                                      : protocol == "legacy" || protocol == "handshake" ? ProtocolChoice::Legacy
                                                                                        : ProtocolChoice::Auto;
    }

    void readKeepalive()
    {
        using namespace std::chrono_literals;

        const YamlValue keepalive = m_values["keepalive_interval"];
        if (keepalive.isNull() && m_entry.connection.transport != TransportKind::Stdio)
            m_entry.keepaliveInterval = 180s;
        else if (const std::optional<Duration> interval = keepalive.toDuration())
            m_entry.keepaliveInterval = std::max<Duration>(*interval, 5s);
    }

    QString cacheKey() const
    {
        const ConnectionSettings &connection = m_entry.connection;
        QMap<QString, QString> ownVariables;
        const YamlValue variables = m_values["env"];
        for (const QString &name : variables.keys())
            ownVariables.insert(name, variables[name].toText());
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setVersion(QDataStream::Qt_6_0);
        stream << connection.transport << connection.protocol << connection.offersElicitation
               << connection.offersSampling << connection.command << connection.arguments << connection.workingDirectory
               << ownVariables << connection.url << connection.headers;
        return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    }

    void readFilter()
    {
        const YamlValue tools = m_values["tools"];
        ToolFilter &filter = m_entry.filter;
        m_entry.filterLine = tools.line();
        YamlValue alone;
        alone.set("tools", tools);
        const QList<Problem> problems = checkEntryKeys(alone);
        if (std::ranges::count(problems, Severity::Error, &Problem::severity) > 0) {
            filter = ToolFilter::closed();
            return;
        }
        if (!tools["include"].isNull())
            filter.include = textsOf(rulesIn(tools["include"]));
        filter.exclude = textsOf(rulesIn(tools["exclude"]));

        if (filter.include && filter.include->isEmpty())
            report(Severity::Warning, tools["include"],
                   Message::tr("an empty “include” disables every tool. Remove it to enable them."));
        else if (filter.include && !filter.exclude.isEmpty())
            report(Severity::Note, tools["exclude"], Message::tr("“exclude” is ignored while there is an “include”."));
    }

    void addSecretsIn(const QString &name, const QString &value)
    {
        if (value.isEmpty())
            return;
        for (const SecretSpan &span : findSecrets(name, value))
            m_entry.secrets.append(value.sliced(span.start, span.length));
    }

    void collectSecrets()
    {
        for (const EntryKey &key : entryKeys()) {
            if (key.secret == EntryKey::Secret::Never)
                continue;
            const YamlValue value = key.valueIn(m_values);
            const QStringList items = textsOf(value.items());
            addSecretsIn(key.secret == EntryKey::Secret::Always ? "secret" : "", value.toText());
            for (qsizetype i = 0; i < items.size(); ++i)
                addSecretsIn(value.isMap() ? value.keys()[i] : argumentName(items, i), items[i]);
        }
        const ProxySettings &proxy = m_entry.connection.network.proxy;
        for (const QString &url : {proxy.http, proxy.https, proxy.all})
            addSecretsIn("password", QUrl(url.contains("://") ? url : "//" + url).password());

        addSecretsIn("password", m_values["client_cert"].items().value(2).toText());

        // Whoever keeps a long value out of the config file probably has a reason.
        for (const VariableExpander::Reference &reference : m_expander.references()) {
            const QString value = reference.value.value_or(QString());
            const bool keptApart = m_environment.fromCommand.contains(reference.name)
                                   || (m_environment.dotEnv.contains(reference.name) && value.size() >= 12);
            addSecretsIn(keptApart ? "secret" : reference.name, value);
        }
        m_entry.secrets.removeDuplicates();
    }

    const YamlValue &m_typed;
    const Environment &m_environment;
    InheritedVariables &m_inherited;
    VariableExpander m_expander;
    YamlValue m_values;
    QSet<int> m_linesWithUnsetVariables;
    ServerEntry m_entry;
};

ServerEntry movedDown(ServerEntry entry, int lines)
{
    if (lines == 0)
        return entry;
    const auto shift = [lines](int &line) { line += line > 0 ? lines : 0; };
    shift(entry.line);
    shift(entry.filterLine);
    for (Problem &problem : entry.problems)
        shift(problem.line);
    return entry;
}

} // namespace

ServerEntry readEntry(const QString &name, const YamlValue &typed, const Environment &environment)
{
    InheritedVariables inherited;
    return EntryReader(name, typed, environment, inherited).read();
}

QList<ServerEntry> EntryCache::read(const YamlValue &servers, const Environment &environment)
{
    QHash<QString, qsizetype> known;
    if (environment == m_environment) {
        for (qsizetype i = 0; i < m_entries.size(); ++i)
            known.insert(m_servers.keys()[i], i);
    }
    InheritedVariables inherited;
    QList<ServerEntry> entries;
    entries.reserve(servers.keys().size());
    for (qsizetype i = 0; i < servers.keys().size(); ++i) {
        const QString &name = servers.keys()[i];
        const YamlValue &typed = servers.items()[i];
        const qsizetype index = known.value(name, -1);
        const YamlValue earlier = m_servers.items().value(index);
        if (const int lines = typed.line() - earlier.line(); index >= 0 && typed.isMovedFrom(earlier, lines))
            entries.append(movedDown(m_entries.at(index), lines));
        else
            entries.append(EntryReader(name, typed, environment, inherited).read());
    }
    m_servers = servers;
    m_environment = environment;
    m_entries = entries;
    return entries;
}

QList<YamlValue> rulesIn(const YamlValue &rules)
{
    QList<YamlValue> items = rules.isList() ? rules.items() : QList{rules};
    items.removeIf([](const YamlValue &rule) { return rule.toText().isEmpty(); });
    return items;
}

} // namespace patchbay
