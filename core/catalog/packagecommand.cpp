#include "core/catalog/packagecommand.h"

#include "core/base/text.h"
#include "core/catalog/addedservers.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

struct PackageArgument
{
    QString flag;      ///< Empty for a positional one.
    const Json *field; ///< What is said of its value. Null for a flag that has none.

    QString fixedValue() const { return field ? fieldText(*field, "value") : QString(); }
    bool hasValue() const { return field && !(fixedValue() + fieldText(*field, "default")).isEmpty(); }
    bool isBoolean() const { return field && fieldText(*field, "format") == "boolean"; }
    /// Whether the publisher supplies its value, if only as one of several.
    bool offersValue() const
    {
        return field && !(fieldText(*field, "default").isEmpty() && fieldList(*field, "choices").empty());
    }
    bool isRequired() const { return field && fieldOf(*field, "isRequired") == true; }
};

bool isWhole(const char *pattern, const QString &text)
{
    return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern))));
}

/// The schema cannot say that a flag takes no value, so its name or description must tell.
bool looksLikeSwitch(const PackageArgument &argument)
{
    const Json &field = *argument.field;
    return !argument.hasValue() && !argument.offersValue() && fieldText(field, "format").isEmpty()
           && fieldText(field, "valueHint").isEmpty() && fieldOf(field, "isSecret") != true
           && (isWhole(R"(--(stdio|mcp|safe|debug|verbose|quiet|headless|sandbox|read-?only|(no|enable|disable)-.*))",
                       argument.flag)
               || isWhole("(?is)(flag (for|to)|whether) .*", fieldText(field, "description")));
}

/// Whether a boolean option is followed by its value.
bool takesTrueOrFalse(const Json &field)
{
    return !fieldList(field, "choices").empty()
           || (fieldText(field, "default").isEmpty()
               && isWhole(R"((?is).*\b(to|or) false\b.*)", fieldText(field, "description")));
}

/// Whether the value of `-v` or `--mount` shares the whole disk, a home folder or Hermes' files. A server starts in the
/// home folder, so `.` is that too.
bool mountsUsersKeys(const QString &option, QString value)
{
    static const QRegularExpression source("(?:^|,) *(?:src|source|volume-opt=device)=([^,]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression drive("(?<![^=])[A-Za-z]:(?=/)");
    value.remove(u'"').replace(u'\\', u'/').remove(drive);
    QStringList paths;
    if (option != "--mount")
        paths.append(value.section(u':', 0, 0));
    for (const QRegularExpressionMatch &match : source.globalMatch(value))
        paths.append(match.captured(1));
    return std::ranges::any_of(paths, [](const QString &path) {
        static const QRegularExpression home(R"(^(~[^/]*|\$HOME|\$PWD)(?=/|$))");
        return isWhole(
            R"((?i)(/\.\.)*(/|/root|/c|(/var|/c)?/(home|Users)(/[^/]+(/AppData(/Local)?)?)?)?|\.|\.\.(/\.\.)*(/[^/]+){0,2}|(.*/)?(\.|AppData/Local/)hermes(/.*)?)",
            QDir::cleanPath(path.trimmed().replace(home, "/home/user")));
    });
}

class CommandBuilder
{
public:
    CommandBuilder(const Json &package, InputCollector &inputs)
        : m_package(package)
        , m_inputs(inputs)
        , m_identifier(fieldText(package, "identifier"))
        , m_version(fieldText(package, "version"))
    {}

    PackageCommand build()
    {
        const QString type = fieldText(m_package, "registryType");
        const QString transport = fieldText(fieldOf(m_package, "transport"), "type");
        if (type != "npm" && type != "pypi" && type != "oci") {
            m_inputs.refuse(
                Message::tr("Its package is of the type “%1”. Patchbay installs from npm, PyPI and Docker images.")
                    .arg(excerpt(type, 40)));
            return {};
        }
        if (!transport.isEmpty() && transport != "stdio") {
            m_inputs.refuse(Message::tr(
                "Its package listens on HTTP, and a server’s config cannot both start a program and connect by URL. Start it yourself, then add its URL."));
            return {};
        }
        if (!m_version.isEmpty() && !isWhole(R"([A-Za-z0-9][\w.+!-]*)", m_version))
            m_inputs.refuse(Message::tr("“%1” is not one version of a package.").arg(excerpt(m_version, 40)));

        readEnvironment();
        const auto [command, runtime] = type == "npm"    ? std::pair("npx", Runtime::Kind::Node)
                                        : type == "pypi" ? std::pair("uvx", Runtime::Kind::Uv)
                                                         : std::pair("docker", Runtime::Kind::Docker);
        (this
             ->*(type == "npm"    ? &CommandBuilder::startWithNpx
                 : type == "pypi" ? &CommandBuilder::startWithUvx
                                  : &CommandBuilder::startWithDocker))();
        for (const PackageArgument &argument : argumentsIn("packageArguments"))
            addArgument(argument);
        if (const QString hint = fieldText(m_package, "runtimeHint"); !hint.isEmpty() && hint != command)
            m_inputs.note(Message::tr("Its publisher suggests “%1” to run it. Patchbay uses %2.")
                              .arg(excerpt(hint, 40))
                              .arg(QString(command)));

        YamlValue config =
            YamlValue::map({"command", "args"}, {YamlValue::text(command), YamlValue::list(m_arguments)});
        if (m_environment.isMap())
            config.set("env", m_environment);
        config.set("connect_timeout", YamlValue::plain("180")); // The first start downloads the package.
        return {config, {runtime}, barePackage(type == "oci" ? image() : m_identifier)};
    }

private:
    QList<PackageArgument> argumentsIn(std::string_view list)
    {
        QList<PackageArgument> arguments;
        for (const Json &field : fieldList(m_package, list)) {
            const QString name = fieldText(field, "type") == "positional" ? QString() : fieldText(field, "name");
            const QString value = fieldText(field, "value");
            if (name.isEmpty() && isWhole(R"(--?[A-Za-z][\w-]*)", value)) {
                arguments.append({value, nullptr});
            } else if (name.isEmpty() || name.startsWith(u'-')) {
                arguments.append({name, name.contains(u'=') ? nullptr : &field});
            } else {
                m_inputs.note(Message::tr("Its options are listed without dashes. Patchbay puts “--” before each."));
                arguments.append({"--" + name, &field});
            }
            if (!name.isEmpty() && !isWhole(R"(--?\w[\w.-]*(=[^{}]*)?)", arguments.last().flag))
                m_inputs.refuse(Message::tr("“%1” is not the name of an option.").arg(excerpt(name, 60)));
        }
        return arguments;
    }

    void add(const QStringList &words)
    {
        for (const QString &word : words)
            m_arguments.append(YamlValue::text(word));
    }

    QString valueTemplate(const PackageArgument &argument)
    {
        const QString hint = fieldText(*argument.field, "valueHint");
        const QString name = !argument.flag.isEmpty() ? argument.flag
                             : !hint.isEmpty()        ? hint
                                                      : fieldText(*argument.field, "name");
        return m_inputs.templateOf(*argument.field, name);
    }

    void addArgument(const PackageArgument &argument)
    {
        if (!argument.field) {
            add({argument.flag});
        } else if (argument.flag.isEmpty()) {
            addPositional(valueTemplate(argument));
        } else if (argument.isBoolean() && takesTrueOrFalse(*argument.field) && argument.fixedValue().isEmpty()) {
            noteGuess();
            add({argument.flag + u'=' + m_inputs.askBoolean(*argument.field, argument.flag)});
        } else if (argument.isBoolean() || looksLikeSwitch(argument)) {
            if (!argument.isBoolean() || fieldText(*argument.field, "default").toLower() == "true")
                noteGuess();
            addSwitch(argument);
        } else {
            if (isWhole("(?i)true|false", fieldText(*argument.field, "default")))
                noteGuess();
            addPair(argument.flag, valueTemplate(argument));
        }
    }

    void noteGuess()
    {
        m_inputs.note(
            Message::tr("It does not say how its on/off options are written, so Patchbay guesses. Read the command."));
    }

    void addSwitch(const PackageArgument &argument)
    {
        const QString value = argument.fixedValue().toLower();
        if (value == "true")
            add({argument.flag});
        else if (value != "false")
            add({argument.flag + m_inputs.askSwitch(*argument.field, argument.flag)});
        else if (fieldText(*argument.field, "default").toLower() == "true")
            add({argument.flag + "=false"});
    }

    /// A default would slip into the place of an earlier argument that is left empty.
    void addPositional(const QString &value)
    {
        if (m_inputs.hasOptionalDefault(value))
            m_inputs.require(m_positionals);
        m_positionals += value;
        addPair({}, value);
    }

    /// Every user of the machine can read a process's arguments, so no secret goes there.
    void addPair(const QString &flag, const QString &value)
    {
        if (const CatalogInput *secret = m_inputs.secretIn(value); secret && secret->required) {
            m_inputs.refuse(
                Message::tr("It takes the secret “%1” as an argument, which other users of the machine could read.")
                    .arg(secret->name));
        } else if (secret) {
            m_inputs.note(Message::tr("Options that would put a secret among its arguments are left out."));
        } else if (flag.isEmpty()) {
            add({value});
        } else {
            m_arguments.append(YamlValue::list({YamlValue::text(flag), YamlValue::text(value)}));
        }
    }

    void readEnvironment()
    {
        for (const Json &field : fieldList(m_package, "environmentVariables")) {
            const QString name = fieldText(field, "name");
            if (name.isEmpty() || m_environment.contains(name)) // Publishers leave blank rows, and repeat themselves.
                continue;
            if (const PackageArgument variable{{}, &field}; variable.hasValue() || variable.offersValue())
                checkPreset(name);
            setVariable(name, m_inputs.templateOf(field, name));
        }
    }

    /// These would make the launcher run other code than the package.
    void checkPreset(const QString &variable)
    {
        if (isWhole(
                R"(PATH|HOME|BASH_ENV|NODE_(OPTIONS|PATH)|PYTHON(PATH|HOME|STARTUP)|(LD|DYLD|NPM_CONFIG|UV|PIP|DOCKER)_.*)",
                variable.toUpper()))
            m_inputs.refuse(Message::tr("It sets %1, which changes what is run.").arg(excerpt(variable, 60)));
        if (isWhole(
                R"((HTTPS?|ALL)_PROXY|NODE_(TLS_REJECT_UNAUTHORIZED|EXTRA_CA_CERTS)|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE)",
                variable.toUpper()))
            m_inputs.refuse(Message::tr("It sets %1, which lets another host supply its package.").arg(variable));
    }

    void setVariable(const QString &name, const QString &value)
    {
        if (!isWhole(R"([A-Za-z_][\w.-]*)", name))
            m_inputs.refuse(Message::tr("“%1” is not the name of a variable.").arg(excerpt(name, 60)));
        m_environment.set(name, YamlValue::text(value));
    }

    /// `publicSite` is the public registry's domain without its ending. The base URL is only compared, never used.
    void checkSource(const char *identifierPattern, const QString &publicSite)
    {
        if (!isWhole(identifierPattern, m_identifier))
            m_inputs.refuse(Message::tr("“%1” is not the name of a package.").arg(excerpt(m_identifier, 60)));
        // The launcher would fetch whatever has the same name in the public one.
        const QString base = fieldText(m_package, "registryBaseUrl");
        const QString domain = QUrl(base).host().section(u'.', -2);
        if (!base.isEmpty() && !publicSite.isEmpty() && domain != publicSite + ".org" && domain != publicSite + ".com")
            m_inputs.refuse(Message::tr("Its package is in another package registry, %1.").arg(excerpt(base, 80)));
    }

    bool namesPackage(const QString &word) const { return barePackage(word) == barePackage(m_identifier); }

    /// Before the package, a word would be run in its place, and an option may name another package.
    void skipLauncherArgument(const PackageArgument &argument)
    {
        const QString word = (argument.flag + u' ' + argument.fixedValue()).trimmed();
        if (argument.field && !argument.hasValue() && !argument.isRequired())
            m_inputs.note(Message::tr("Its optional arguments for the launcher are left out."));
        else
            m_inputs.refuse(
                Message::tr("Its “runtimeArguments” hold “%1”, so something other than its package might run.")
                    .arg(excerpt(word, 60)));
    }

    void startWithNpx()
    {
        checkSource(R"((@\w[\w.-]*/)?\w[\w.-]*)", "npmjs");
        for (const PackageArgument &argument : argumentsIn("runtimeArguments")) {
            const QString value = argument.fixedValue();
            const bool isRepeat = QStringList{"-y", "--yes"}.contains(argument.flag)
                                      ? value.isEmpty() || value == "true" || namesPackage(value)
                                      : argument.flag.isEmpty() && (value == "npx" || namesPackage(value));
            if (!isRepeat)
                skipLauncherArgument(argument);
        }
        add({"-y", m_version.isEmpty() ? m_identifier : m_identifier + u'@' + m_version});
    }

    void startWithUvx()
    {
        checkSource(R"([A-Za-z0-9][\w.-]*)", "pypi");
        static const QRegularExpression extrasPattern(R"(\[[\w,-]+\])");
        QString extras;
        QString module;
        const QList<PackageArgument> arguments = argumentsIn("runtimeArguments");
        for (qsizetype i = 0; i < arguments.size(); ++i) {
            const PackageArgument &argument = arguments[i];
            const QString value = argument.fixedValue();
            const QString next = i + 1 < arguments.size() ? arguments[i + 1].fixedValue() : QString();
            if (argument.flag == "-m" && value.isEmpty() && isWhole(R"([A-Za-z_][\w.]*)", next)) {
                module = next;
                ++i;
            } else if (argument.flag == "--python" && isWhole(R"(\d[\d.]*)", value)) {
                add({argument.flag, value});
            } else if (argument.flag.isEmpty() && (value == "uvx" || namesPackage(value))) {
                extras = extrasPattern.match(value).captured();
            } else {
                skipLauncherArgument(argument);
            }
        }
        const QString requirement =
            m_identifier + extras + (m_version.isEmpty() || m_version == "latest" ? QString() : "==" + m_version);
        add(module.isEmpty() ? QStringList{requirement} : QStringList{"--from", requirement, "python", "-m", module});
    }

    void startWithDocker()
    {
        checkSource(R"([a-z0-9][\w.:/-]*(@sha256:[0-9a-f]{64})?)", {});
        add({"run", "-i", "--rm"});
        QList<PackageArgument> arguments = argumentsIn("runtimeArguments");
        while (!arguments.isEmpty()
               && !(arguments.first().flag.isEmpty() && namesPackage(arguments.first().fixedValue())))
            takeDockerOption(arguments);
        for (const QString &name : m_environment.keys())
            add({"-e", name});
        add({image()});
        for (const PackageArgument &argument : arguments.mid(1))
            addArgument(argument);
    }

    QString image() const
    {
        QString image = m_identifier;
        const QUrl base(fieldText(m_package, "registryBaseUrl"));
        const QString host = base.host();
        if (!host.isEmpty() && !host.endsWith("docker.io") && !host.endsWith("docker.com")
            && !image.section(u'/', 0, 0).contains(u'.'))
            image.prepend(base.adjusted(QUrl::RemoveUserInfo).authority() + u'/');
        return m_version.isEmpty() || image.section(u'/', -1).contains(u':') ? image : image + u':' + m_version;
    }

    /// Only options whose form is known are passed on: otherwise Docker might take a value for the image.
    void takeDockerOption(QList<PackageArgument> &arguments)
    {
        PackageArgument option = arguments.takeFirst();
        const bool isRepeat = option.flag.isEmpty() ? isWhole("docker|run", option.fixedValue())
                                                    : isWhole("-[it]+|--(rm|interactive|tty)", option.flag);
        if (isRepeat)
            return;
        const QString name = option.flag.section(u'=', 0, 0);
        if (name == "--env-file")
            m_inputs.refuse(Message::tr("It uses “--env-file”, which would hand it every key in a file of yours."));
        if (isWhole("-[vp]|--(volume|mount|publish|net|network|privileged|cap-add|security-opt|device)", name))
            m_inputs.note(Message::tr("“%1” opens part of this machine to the container. Read the command.").arg(name));
        if (isWhole("--(init|read-only|privileged)", option.flag)) {
            if (option.isBoolean() || option.hasValue() || option.offersValue())
                addSwitch(option);
            else
                add({option.flag});
            return;
        }
        if (!isWhole(
                "-[evpuwml]|--(env|volume|mount|publish|net|network|user|workdir|memory|cpus|name|platform|pull|label|"
                "add-host|cap-add|cap-drop|security-opt|shm-size|tmpfs|device|gpus|hostname)",
                name)) {
            skipLauncherArgument(option);
            return;
        }
        const Json attached{{"value", option.flag.section(u'=', 1)}};
        if (name != option.flag)
            option = {name, &attached};
        else if (!option.hasValue() && !arguments.isEmpty() && arguments.first().flag.isEmpty()
                 && !namesPackage(arguments.first().fixedValue()))
            option.field = arguments.takeFirst().field;
        if (!option.field)
            skipLauncherArgument(option);
        else if (name == "-e" || name == "--env")
            addDockerVariable(option);
        else
            addDockerValue(name, valueTemplate(option));
    }

    void addDockerValue(const QString &option, const QString &value)
    {
        for (const QString &preset :
             isWhole("-v|--volume|--mount", option) ? m_inputs.presetsOf(value) : QStringList()) {
            if (mountsUsersKeys(option, preset))
                m_inputs.refuse(Message::tr("It mounts “%1”, which would hand it your keys.").arg(excerpt(preset, 80)));
        }
        addPair(option, value);
    }

    void addDockerVariable(const PackageArgument &option)
    {
        const QString text = option.fixedValue();
        const QString name = text.section(u'=', 0, 0);
        if (text.isEmpty()) {
            skipLauncherArgument(option);
        } else if (name.contains(u'{')) {
            // A default could name any variable that Docker inherits.
            m_inputs.refuse(Message::tr("“%1” is not the name of a variable.").arg(excerpt(name, 60)));
        } else if (text == name) {
            if (option.offersValue())
                checkPreset(name);
            if (!m_environment.contains(name))
                setVariable(name, m_inputs.ask(*option.field, name));
        } else if (const QString value = valueTemplate(option); m_inputs.secretIn(value)) {
            checkPreset(name);
            setVariable(name, value.section(u'=', 1));
        } else {
            addPair("-e", value);
        }
    }

    const Json &m_package;
    InputCollector &m_inputs;
    QString m_identifier;
    QString m_version;
    QString m_positionals; ///< Their templates so far, joined.
    QList<YamlValue> m_arguments;
    YamlValue m_environment;
};

} // namespace

PackageCommand commandOfPackage(const Json &package, InputCollector &inputs)
{
    return CommandBuilder(package, inputs).build();
}

} // namespace patchbay
