#include "core/sandbox/packagelauncher.h"

#include "core/base/limits.h"
#include "core/import/sources/document.h"
#include "core/platform/confinement.h"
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
    QStringList packages{}; ///< Named by an option.
    QString command{};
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
    if (words.packages.isEmpty() && !words.command.isEmpty())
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

Variables npmRegistries(const QString &userHome)
{
    static const QRegularExpression line(
        R"re(^[ \t]*((?:@[\w.-]+:)?registry)[ \t]*=[ \t]*["']?(https?://[^\s"';#]+))re",
        QRegularExpression::MultilineOption);
    const Result<FileContent> file = readFile(userHome + "/.npmrc", limits::mebibyte);
    const QString text =
        QStringDecoder(QStringDecoder::Utf8).decode(file ? file->value_or(QByteArray()) : QByteArray());
    Variables registries;
    for (const QRegularExpressionMatch &match : line.globalMatch(text))
        registries.insert("npm_config_" + match.captured(1), withoutCredentials(match.captured(2)));
    return registries;
}

Variables uvIndexes(const QString &userHome)
{
    const Result<YamlValue> file = readDocument(settingsFolder(userHome).second + "/uv/uv.toml");
    const YamlValue settings = file ? *file : YamlValue();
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

std::optional<PackageLauncher> npxLauncher(const ProcessSpec &process, const QString &userHome)
{
    static const QRegularExpression takesValue(
        R"(^(-c|--(call|registry|cache|userconfig|loglevel|node-options|prefix|before|tag|@[\w.-]+:registry))\z)");
    const LauncherWords words = splitLauncherWords(process.arguments, {"-p", "--package"}, takesValue);
    if (namesLocalFiles(words))
        return std::nullopt;
    PackageLauncher launcher{words.options, npmRegistries(userHome), {{"npm_config_offline", "true"}}};
    for (const QString &package : words.packages)
        launcher.installArguments << "--package=" + package;
    launcher.installArguments << "--call" << "exit 0";
    launcher.settings.insert({{"npm_config_cache", confinedPackagesFolder()},
                              {"npm_config_yes", "true"},
                              {"npm_config_audit", "false"},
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
    PackageLauncher launcher{verbs + words.options, uvIndexes(userHome), {{"UV_OFFLINE", "1"}}};
    launcher.installArguments << "--from" << words.packages.last() << "python" << "-c" << "pass";
    launcher.settings.insert({{"UV_CACHE_DIR", confinedPackagesFolder() + "/cache"},
                              {"UV_PYTHON_INSTALL_DIR", confinedPackagesFolder() + "/python"}});
    if (process.environment.contains("UV_INDEX_URL"))
        launcher.settings.remove("UV_DEFAULT_INDEX");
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

std::optional<PackageLauncher> PackageLauncher::of(const ProcessSpec &process, const QString &userHome)
{
    const QString name = QFileInfo(process.program).fileName();
    const QStringList toolRun{"tool", "run"};
    std::optional<PackageLauncher> launcher;
    if (name == "npx")
        launcher = npxLauncher(process, userHome);
    else if (name == "uvx" || (name == "uv" && process.arguments.mid(0, 2) == toolRun))
        launcher = uvxLauncher(process, name == "uv" ? toolRun : QStringList(), userHome);
    if (!launcher)
        return std::nullopt;

    // The entry's own settings go before the user's, except for where the packages are kept. npm ignores case.
    for (const auto &[variable, value] : process.environment.asKeyValueRange()) {
        const QString key = variable.startsWith("UV_") ? variable : variable.toLower();
        if (isSetting(variable) && !launcher->settings.value(key).startsWith(confinedPackagesFolder()))
            launcher->settings.insert(key, value);
    }
    launcher->registries = hostsOfUrlsIn(launcher->settings.values() + launcher->installArguments);
    return launcher;
}

bool PackageLauncher::isSetting(const QString &name)
{
    return name.startsWith("UV_") || name.startsWith("npm_config_", Qt::CaseInsensitive);
}

} // namespace patchbay
