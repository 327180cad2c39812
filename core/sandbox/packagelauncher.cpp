#include "core/sandbox/packagelauncher.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/sources/document.h"
#include "core/platform/programsearch.h"
#include "core/storage/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace patchbay {

namespace {

/// A launcher's own options, and the word after them.
struct LauncherWords
{
    QStringList options{};
    QStringList packages{};
    QString command{};
    bool namesPackages = false; ///< Otherwise the command is the package.
};

LauncherWords splitLauncherWords(const QStringList &arguments, const QStringList &packageOptions,
                                 const QRegularExpression &takesValue)
{
    LauncherWords words;
    qsizetype next = 0;
    while (next < arguments.size() && arguments[next].startsWith(u'-')) {
        const QString &option = arguments[next++];
        if (option == "--")
            break;
        const QString name = option.section(u'=', 0, 0);
        const bool namesPackage = packageOptions.contains(name);
        const bool valueFollows = name == option && (namesPackage || name.contains(takesValue));
        const QString value = valueFollows ? arguments.value(next++) : option.section(u'=', 1);
        if (namesPackage)
            words.packages.append(value);
        else
            words.options += valueFollows ? QStringList{option, value} : QStringList{option};
    }
    words.command = arguments.value(next);
    words.namesPackages = !words.packages.isEmpty();
    if (!words.namesPackages && !words.command.isEmpty())
        words.packages = {words.command};
    return words;
}

bool namesLocalFiles(const LauncherWords &words)
{
    static const QRegularExpression local(
        R"(^(--[\w-]+=)?([./~]|file:)|^(-c|--(call|no|no-install|with-editable|with-requirements|project))(=|\z))");
    return words.packages.isEmpty() || (words.options + words.packages).indexOf(local) >= 0;
}

/// A password in the user's settings is not for the server.
QString withoutCredentials(const QString &url)
{
    return QUrl(url).toString(QUrl::RemoveUserInfo);
}

Result<Variables> npmRegistries(const QString &userHome)
{
    static const QRegularExpression line(
        R"re((*ANYCRLF)^[ \t]*((?:@[\w.-]+:)?registry)[ \t]*=[ \t]*["']?(https?://[^\s"';#]+))re",
        QRegularExpression::MultilineOption);
    const Result<FileContent> file = readFile(userHome + "/.npmrc", limits::mebibyte);
    if (!file)
        return file.error();
    const QString text = QStringDecoder(QStringDecoder::Utf8).decode(file->value_or(QByteArray()));
    Variables registries;
    for (const QRegularExpressionMatch &match : line.globalMatch(text))
        registries.insert("npm_config_" + match.captured(1), withoutCredentials(match.captured(2)));
    return registries;
}

Result<Variables> uvIndexes(const QString &userHome)
{
    const Result<YamlValue> file = readDocument(userHome + "/.config/uv/uv.toml");
    if (!file)
        return file.error();
    const YamlValue &settings = *file;
    const YamlValue indexes = settings["index"];
    QString main = settings["index-url"].toText();
    QStringList others;
    for (const YamlValue &index : indexes.items()) {
        if (index["default"].toBool() == true)
            main = index["url"].toText();
        else if (index["explicit"].toBool() != true)
            others.append(withoutCredentials(index["url"].toText()));
    }
    Variables variables{{"UV_DEFAULT_INDEX", withoutCredentials(main)}, {"UV_INDEX", others.join(u' ')}};
    variables.removeIf([](const Variables::iterator &variable) { return variable->isEmpty(); });
    return variables;
}

void takeUserSettings(PackageLauncher &launcher, const Result<Variables> &settings)
{
    if (settings)
        launcher.settings = *settings;
    else
        launcher.fault = settings.error().message;
}

/// npx runs a program of the project, or one that is installed beside it, before it asks a registry for that name.
bool isInstalledForNpx(const QString &command, const Confinement &server)
{
    if (command.isEmpty() || isPath(command))
        return false;
    for (QDir folder(server.process.workingDirectory);;) {
        const QString program = folder.absoluteFilePath("node_modules/.bin/" + command);
        if (QFileInfo::exists(program)
            && std::ranges::any_of(server.read + server.write, std::bind_front(isWithin, program)))
            return true;
        if (!folder.cdUp())
            return QFileInfo(server.process.program).dir().exists(command);
    }
}

std::optional<PackageLauncher> npxLauncher(const Confinement &server)
{
    static const QRegularExpression takesValue(
        R"(^(-c|--(call|registry|cache|userconfig|loglevel|node-options|prefix|before|tag|@[\w.-]+:registry))\z)");
    const LauncherWords words = splitLauncherWords(server.process.arguments, {"-p", "--package"}, takesValue);
    if (namesLocalFiles(words) || (!words.namesPackages && isInstalledForNpx(words.command, server)))
        return std::nullopt;
    PackageLauncher launcher{.installArguments = words.options, .offline = {{"npm_config_offline", "true"}}};
    takeUserSettings(launcher, npmRegistries(server.userHome));
    for (const QString &package : words.packages)
        launcher.installArguments << "--package=" + package;
    launcher.installArguments << "--call" << "exit 0";
    launcher.settings.insert({{"npm_config_cache", confinedPackagesFolder()},
                              {"npm_config_yes", "true"},
                              {"npm_config_audit", "false"},
                              {"npm_config_fetch_retries", "1"}, // The second retry comes after a minute.

                              {"npm_config_update_notifier", "false"}});
    return launcher;
}

std::optional<PackageLauncher> uvxLauncher(const ProcessSpec &process, const QStringList &verbs,
                                           const QString &userHome)
{
    static const QRegularExpression takesValue(
        R"(^(-[wpifcbPC]|--(with(-editable|-requirements)?|python(-preference|-platform)?|(default-)?index|(extra-)?index-url)"
        R"(|index-strategy|find-links|(build-)?constraints|overrides|prerelease|resolution|exclude-newer|env-file|directory)"
        R"(|project|config-(file|setting)|cache-dir|[\w-]+-package|link-mode|color|allow-insecure-host|keyring-provider))\z)");
    const LauncherWords words = splitLauncherWords(process.arguments.sliced(verbs.size()), {"--from"}, takesValue);
    if (namesLocalFiles(words))
        return std::nullopt;
    PackageLauncher launcher{.installArguments = verbs + words.options, .offline = {{"UV_OFFLINE", "1"}}};
    takeUserSettings(launcher, uvIndexes(userHome));
    launcher.installArguments << "--from" << words.packages.last() << "python" << "-c" << "pass";
    launcher.settings.insert({{"UV_CACHE_DIR", confinedPackagesFolder() + "/cache"},
                              {"UV_PYTHON_INSTALL_DIR", confinedPackagesFolder() + "/python"}});
    launcher.helpers = {QFileInfo(QFileInfo(process.program).canonicalFilePath()).path() + "/uv"};
    return launcher;
}

QList<HostRule> hostsOfUrlsIn(const QStringList &texts)
{
    static const QRegularExpression url(R"(https?://\S+)");
    QList<HostRule> hosts;
    for (const QRegularExpressionMatch &match : url.globalMatch(texts.join(u' '))) {
        if (const Result<HostRule> host = HostRule::parse(QUrl(match.captured()).authority().section(u'@', -1)))
            hosts.append(*host);
    }
    return hosts;
}

} // namespace

std::optional<PackageLauncher> PackageLauncher::of(const Confinement &server, const Variables &outside)
{
    const ProcessSpec &process = server.process;
    const QString name = QFileInfo(process.program).fileName();
    const QStringList toolRun{"tool", "run"};
    std::optional<PackageLauncher> launcher;
    if (name == "npx")
        launcher = npxLauncher(server);
    else if (name == "uvx" || (name == "uv" && process.arguments.mid(0, 2) == toolRun))
        launcher = uvxLauncher(process, name == "uv" ? toolRun : QStringList(), server.userHome);
    if (!launcher)
        return std::nullopt;

    // Of the variables that the entry does not name, only a registry's address gets in. npm ignores case.
    static const QRegularExpression registry(R"(^(npm_config_registry|UV_(DEFAULT_INDEX|INDEX_URL))\z)");
    if (outside.contains("UV_INDEX_URL"))
        launcher->settings.remove("UV_DEFAULT_INDEX");
    for (const auto &[variable, value] : outside.asKeyValueRange()) {
        const QString key = variable.startsWith("UV_") ? QString(variable) : variable.toLower();
        const bool isNamed = process.environment.contains(variable);
        if (isNamed && isSetting(variable) && !launcher->settings.value(key).startsWith(confinedPackagesFolder()))
            launcher->settings.insert(key, value);
        else if (key.contains(registry))
            launcher->settings.insert(key, withoutCredentials(value));
    }
    launcher->registries = hostsOfUrlsIn(launcher->settings.values() + launcher->installArguments);
    return launcher;
}

bool PackageLauncher::isSetting(const QString &name)
{
    return name.startsWith("UV_") || name.startsWith("npm_config_", Qt::CaseInsensitive);
}

} // namespace patchbay
