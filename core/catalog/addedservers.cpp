#include "core/catalog/addedservers.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

struct LaunchedPackage
{
    Runtime::Kind runtime = Runtime::Kind::None;
    QString name{};
};

Runtime::Kind runtimeOfLauncher(const QString &program)
{
    return program == "uvx" || program == "pipx"        ? Runtime::Kind::Uv
           : program == "docker" || program == "podman" ? Runtime::Kind::Docker
                                                        : Runtime::Kind::Node;
}

/// The first word after the launcher that is neither an option nor an option's value.
LaunchedPackage packageAmong(const QStringList &words)
{
    static const QStringList launchers{"npx", "bunx", "pnpx", "pnpm", "uvx", "pipx", "docker", "podman"};
    static const QRegularExpression standsAlone(
        R"(^(run|dlx|--from|--package|-[yqit]+|--(yes|quiet|rm|init|interactive|read-only|privileged|isolated|refresh|offline|no-[\w-]+|prefer-\w+)|-.*=.*)$)");
    const qsizetype start =
        std::ranges::find_if(words, [](const QString &word) { return launchers.contains(programName(word)); })
        - words.begin();
    for (qsizetype i = start + 1; i < words.size(); ++i) {
        if (words[i].contains(standsAlone))
            continue;
        if (!words[i].startsWith(u'-'))
            return {runtimeOfLauncher(programName(words[start])), barePackage(words[i])};
        ++i;
    }
    return {};
}

QString bareUrl(const QString &url)
{
    static const QRegularExpression tail("/*([?#].*)?$");
    return url.trimmed().remove(tail).toLower();
}

} // namespace

QString barePackage(const QString &reference)
{
    static const QRegularExpression hub(R"(^(index\.)?docker\.io/(library/)?)");
    static const QRegularExpression version(R"((?<=.)(@.*|:[^/]*|[\[=<>~].*)$)");
    return reference.toLower().remove(hub).remove(version).replace(u'_', u'-');
}

QString packageOf(const YamlValue &config)
{
    if (config.contains("url"))
        return config["url"].toText();
    QStringList words{config["command"].toText()};
    const YamlValue arguments = config["args"];
    for (const YamlValue &argument : arguments.items()) {
        if (argument.isScalar())
            words.append(argument.toText());
    }
    return packageAmong(words).name;
}

void AddedServers::add(const QString &name, const QString &target)
{
    const auto [runtime, key] = target.startsWith("http", Qt::CaseInsensitive)
                                    ? LaunchedPackage{.name = bareUrl(target)}
                                    : packageAmong(QString(target).remove(u'\'').split(u' ', Qt::SkipEmptyParts));
    if (!key.isEmpty() && !m_names[runtime].contains(key))
        m_names[runtime].insert(key, name);
}

QString AddedServers::nameOf(const CatalogEntry &entry) const
{
    static const QRegularExpression input(R"(\{[^{}]*\})");
    const QString key = entry.isHosted() ? bareUrl(entry.package) : entry.package;
    const QMap<QString, QString> names = m_names.value(entry.runtime.kind);
    QStringList parts = key.split(input);
    if (parts.size() == 1)
        return names.value(key);
    // With an input for the host, any server's URL would match.
    if (key.section(u'/', 2, 2).remove(input).isEmpty() || key.startsWith(u'{') || parts.size() > 4)
        return {};
    std::ranges::transform(parts, parts.begin(), [](const QString &part) { return QRegularExpression::escape(part); });
    const QStringList known = names.keys();
    return names.value(known.value(known.indexOf(QRegularExpression(parts.join("[^/]+")))));
}

QString freeName(const QString &name, const QStringList &taken)
{
    QString free = name;
    for (int number = 2; taken.contains(free); ++number)
        free = name + u'-' + QString::number(number);
    return free;
}

} // namespace patchbay
