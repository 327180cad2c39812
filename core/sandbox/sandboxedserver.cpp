#include "core/sandbox/sandboxedserver.h"

#include "core/base/text.h"
#include "core/config/store/home.h"
#include "core/platform/filesystem.h"
#include "core/platform/programsearch.h"
#include "core/sandbox/forwarder.h"
#include "core/sandbox/packagelauncher.h"
#include "core/sandbox/packagestore.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

const QStringList &certificateVariables()
{
    static const QStringList names{"SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE",
                                   "NODE_EXTRA_CA_CERTS"};
    return names;
}

/// Hermes gives every child the values of its secret sources, so only what is named gets in.
Variables variablesInside(const Variables &outside, const QStringList &named, bool sharesNetwork)
{
    static const QRegularExpression harmless(R"(^(PATH|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TERM|SHELL|TZ)\z)");
    static const QRegularExpression proxy(R"(^(HTTPS?|ALL|NO)_PROXY\z)", QRegularExpression::CaseInsensitiveOption);
    Variables inside = outside;
    inside.removeIf([&](const Variables::iterator &variable) {
        const QString &name = variable.key();
        // The forwarder uses the proxy on the server's behalf.
        if (name.contains(proxy))
            return !sharesNetwork;
        return !name.contains(harmless) && !certificateVariables().contains(name) && !named.contains(name);
    });
    return inside;
}

/// Each is named by itself, since it may be a link to somewhere else.
QStringList secretPathsOf(const Home &root)
{
    QStringList paths;
    for (const QString &profile : profilesBeside(root)) {
        const Home home = root.sibling(profile);
        paths << home.folder << home.configFile() << home.dotEnvFile() << home.tokenFolder() << home.ownFolder()
              << home.folder + "/auth.json";
    }
    return paths;
}

/// These look for their settings in the home folder, or need a service of the system.
Status checkIsNoShim(const QString &program)
{
    static const QRegularExpression shim(R"(/(\.asdf/shims|mise/shims|\.volta/bin|snap/bin)/)");
    if (!program.contains(shim))
        return Done{};
    return Error{
        ErrorKind::CannotStart,
        Message::tr("%1 is a shim, which cannot run in a sandbox. Make the real program’s full path the command.")
            .arg(program)};
}

/// Without its Python in view, `uv run` would take a project's environment for broken, and delete it.
void keepUvEnvironment(Confinement &server)
{
    const QStringList &arguments = server.process.arguments;
    if (QFileInfo(server.process.program).fileName() != "uv" || !arguments.contains("run"))
        return;
    QDir project(server.process.workingDirectory);
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString option = arguments[i].section(u'=', 0, 0);
        if (option == "--directory" || option == "--project")
            project.cd(option == arguments[i] ? arguments.value(i + 1) : arguments[i].section(u'=', 1));
    }
    while (!project.exists(".venv") && project.cdUp()) {
    }
    if (project.exists(".venv")) {
        server.interpreters.append(project.absoluteFilePath(".venv/bin/python"));
        server.process.environment.insert("UV_NO_SYNC", "1");
    }
}

} // namespace

Result<SandboxedServer> SandboxedServer::of(const SandboxWrapper &wrapper, const ProcessSpec &command)
{
    static const QRegularExpression plainId(R"(^\w[\w.-]{0,99}\z)");
    if (!wrapper.id.isEmpty() && !wrapper.id.contains(plainId))
        return Error{ErrorKind::BadInput, Message::tr("--id takes up to 100 letters, digits, dots and dashes.")};
    if (const Status valid = checkSandboxPolicy(wrapper.policy); !valid)
        return valid.error();
    if (const Status confinable = checkConfinable(command.program); !confinable)
        return confinable.error();

    const Environment environment{.process = command.environment};
    const QString userHome = environment.userHome();
    const Result<Home> root = locateHome({wrapper.home, "default"}, environment);
    if (!root)
        return root.error();
    QStringList hidden = sessionFolders(command.environment) + secretPathsOf(*root);
    for (const QString &folder : {QString(), defaultHermesHome(command.environment)}) {
        if (const Result<Home> other = locateHome({folder, "default"}, environment); other && *other != *root)
            hidden += secretPathsOf(*other);
    }

    // Hermes looks in Node's folders only for a command that it can see.
    QStringList path = searchPathIn(command.environment);
    const bool isNode = QStringList{"npx", "npm", "node"}.contains(command.program);
    const Result<QString> program = findProgram(expandTilde(command.program, userHome), command.workingDirectory,
                                                isNode ? path + nodeFolders(root->folder, userHome) : path);
    if (!program)
        return program.error();
    if (const Status direct = checkIsNoShim(*program); !direct)
        return direct.error();
    if (const QString folder = QFileInfo(*program).path(); !path.contains(folder))
        path.prepend(folder);

    SandboxedServer server;
    server.m_policy = wrapper.policy;
    server.m_outside = command.environment;
    server.m_outside.insert("PATH", path.join(QDir::listSeparator()));
    const QString id = wrapper.id.isEmpty()
                           ? shortHash((QStringList{command.program} + command.arguments).join(u'\n'), 16)
                           : wrapper.id;
    server.m_folder = root->ownFolder() + "/sandboxes/" + id;
    server.m_server = {.process = {*program, command.arguments,
                                   variablesInside(server.m_outside, wrapper.variables, wrapper.policy.anyHost),
                                   command.workingDirectory},
                       .searchPath = searchPathIn(command.environment),
                       .userHome = userHome,
                       .read = cleanFolders(wrapper.policy.read, userHome),
                       .write = cleanFolders(wrapper.policy.write, userHome),
                       .hidden = hidden,
                       .privateHome = server.m_folder + "/home",
                       .sharesNetwork = wrapper.policy.anyHost};
    for (const QString &name : certificateVariables()) {
        if (const QString file = command.environment.value(name); QDir::isAbsolutePath(file))
            server.m_server.runtime.append(file);
    }
    keepUvEnvironment(server.m_server);
    return server;
}

Status SandboxedServer::checkFolders() const
{
    return checkGrants(m_server);
}

Status SandboxedServer::checkSupport() const
{
    return checkConfinementSupport(m_server.searchPath, m_server.write);
}

std::optional<PackageLauncher> SandboxedServer::launcher() const
{
    return PackageLauncher::of(m_server, m_outside);
}

bool SandboxedServer::installsPackages() const
{
    return launcher().has_value();
}

Status SandboxedServer::forgetPackages() const
{
    return PackageStore(m_folder).retire();
}

Result<int> SandboxedServer::run(const Log &log) const
{
    Confinement server = m_server;
    if (const Status made = makePrivateFolder(server.privateHome); !made)
        return made.error();
    if (const std::optional<PackageLauncher> packages = launcher()) {
        if (!packages->fault.isEmpty())
            return Error{ErrorKind::CannotStart, packages->fault};
        // The registries are part of the key, since their answers are cached by URL.
        QStringList identity = QStringList{QFileInfo(server.process.program).fileName()} + packages->installArguments;
        QStringList registries;
        std::ranges::transform(packages->registries, std::back_inserter(registries), &HostRule::toString);
        registries.sort();
        const Result<QString> folder =
            PackageStore(m_folder).provide(shortHash((identity + registries).join(u'\n'), 16),
                                           [&](const QString &empty) { return install(*packages, empty, log); });
        if (!folder)
            return folder.error();
        server.packages = *folder;
        server.runtime += packages->helpers;
        Variables &variables = server.process.environment;
        variables.removeIf([](const Variables::iterator &each) { return PackageLauncher::isSetting(each.key()); });
        variables.insert(packages->settings);
        variables.insert(packages->offline);
    }
    const Result<ConfinedExit> exit = runWithNetwork(server, nullptr, log);
    return exit ? Result<int>(exit->code) : exit.error();
}

Status SandboxedServer::install(const PackageLauncher &launcher, const QString &folder, const Log &log) const
{
    if (Status grants = checkFolders(); !grants)
        return grants;
    log("Installing the server's packages in a sandbox that has the network and none of your files.");
    Confinement installer{.process = {m_server.process.program, launcher.installArguments,
                                      variablesInside(m_outside, {}, m_server.sharesNetwork)},
                          .searchPath = m_server.searchPath,
                          .userHome = m_server.userHome,
                          .untrusted = m_server.write,
                          .runtime = m_server.runtime + launcher.helpers,
                          .hidden = m_server.hidden,
                          .packages = folder,
                          .sharesNetwork = m_server.sharesNetwork,
                          .hasStreams = false};
    installer.process.environment.insert(launcher.settings);
    QString lastWarning;
    const Result<ConfinedExit> exit = runWithNetwork(installer, &launcher, [&](const QString &line) {
        lastWarning = line;
        log(line);
    });
    if (!exit)
        return exit.error();
    if (exit->code == 0 && !exit->wasAskedToEnd)
        return Done{};
    const Message cause =
        lastWarning.isEmpty() ? Message::tr("The log has the details.") : Message::verbatim(lastWarning);
    return Error{ErrorKind::CannotStart, Message::tr("The server’s packages could not be installed. %1").arg(cause)};
}

Result<ConfinedExit> SandboxedServer::runWithNetwork(const Confinement &confinement, const PackageLauncher *installer,
                                                     const Log &log) const
{
    ForwardingRules rules{.registries = installer ? installer->registries : QList<HostRule>(),
                          .allowsPublicWeb = installer != nullptr,
                          .proxies = readNetworkSettings({}, {.process = m_outside}).proxy};
    for (const QString &host : m_policy.hosts)
        rules.allowed.append(*HostRule::parse(host));
    Forwarder forwarder(rules);
    QObject::connect(&forwarder, &Forwarder::noted, log);
    return runConfined(confinement, std::bind_front(&Forwarder::serve, &forwarder));
}

} // namespace patchbay
