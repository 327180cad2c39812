#include "core/config/edit/variablechange.h"

#include "core/base/limits.h"
#include "core/config/entry/configreader.h"
#include "core/config/env/dotenv.h"
#include "core/config/env/variableexpander.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using VariableMap = QMap<QString, VariableInfo>;

VariableInfo::Source sourceOfVariable(const QString &name, const Environment &environment)
{
    using enum VariableInfo::Source;
    if (environment.dotEnv.contains(name))
        return DotEnv;
    if (environment.fromCommand.contains(name) && !environment.process.contains(name))
        return SecretsCommand;
    return environment.value(name) || environment.fromClients.contains(name) ? Environment : Missing;
}

/// Hermes also names variables without `${…}`, as in `key_env: NAME`, so every word counts.
void collectWords(const YamlValue &value, QSet<QString> &words)
{
    static const QRegularExpression word(R"(\w+)");
    static const QRegularExpression reference(R"(\$\{(?:env:)?\s*([^{}:\s]+))");
    for (const QRegularExpressionMatch &match : word.globalMatch(value.toText()))
        words.insert(match.captured());
    for (const QRegularExpressionMatch &match : reference.globalMatch(value.toText()))
        words.insert(match.captured(1));
    for (const YamlValue &item : value.items())
        collectWords(item, words);
}

void addServerUses(VariableMap &variables, const ConfigContents &contents)
{
    QHash<QString, QStringList> partsOf;
    for (const auto &[name, typed] : contents.dotEnvLines)
        partsOf[name] += dotEnvReferences(typed);

    const YamlValue servers = contents.root[serversKey];
    for (qsizetype i = 0; i < servers.keys().size(); ++i) {
        VariableExpander expander(contents.environment);
        expander.expand(servers.items()[i]);
        QStringList pending;
        std::ranges::transform(expander.references(), std::back_inserter(pending), &VariableExpander::Reference::name);
        QSet<QString> seen;
        while (!pending.isEmpty()) {
            const QString name = pending.takeLast();
            if (seen.contains(name))
                continue;
            seen.insert(name);
            variables[name].servers.append(servers.keys()[i]);
            pending += partsOf.value(name);
        }
    }
}

void addOtherUses(VariableMap &variables, const ConfigContents &contents)
{
    for (const auto &[name, typed] : contents.dotEnvLines) {
        for (const QString &part : dotEnvReferences(typed)) {
            if (part != name && variables.contains(part) && !variables[part].dotEnvUsers.contains(name))
                variables[part].dotEnvUsers.append(name);
        }
    }
    for (const QString &section : contents.root.keys()) {
        QSet<QString> words;
        if (section != serversKey)
            collectWords(contents.root[section], words);
        for (const QString &word : std::as_const(words)) {
            if (variables.contains(word))
                variables[word].sections.append(section);
        }
    }
}

/// What the last line of `.env` that sets `name` can refer to.
Environment environmentAbove(const QString &name, const ConfigContents &contents)
{
    const NamedValues &lines = contents.dotEnvLines;
    const auto line = std::ranges::find(lines.rbegin(), lines.rend(), name, &NamedValues::value_type::first);
    Environment above = contents.environment;
    if (line != lines.rend()) {
        above.dotEnv.clear();
        for (auto earlier = line + 1; earlier != lines.rend(); ++earlier)
            above.dotEnv.insert(earlier->first, contents.environment.dotEnv.value(earlier->first));
    }
    return above;
}

/// Undo keeps one line for each variable, so it could not bring back `K=a` and `K=${K}:b`.
Status checkIsOnOneLine(const QString &name, const ConfigContents &contents)
{
    bool isSet = false;
    for (const auto &[assigned, typed] : contents.dotEnvLines) {
        if (assigned != name)
            continue;
        if (isSet && dotEnvReferences(typed).contains(name))
            return Error{ErrorKind::EditRefused,
                         Message::tr("%1 is built up over several lines of .env. Change it in that file.").arg(name)};
        isSet = true;
    }
    return Done{};
}

Message dotEnvValueError(const QString &name, const QString &value, const Environment &environment)
{
    constexpr qsizetype maxBytes = 64 * limits::kibibyte;
    if (value.isEmpty())
        return Message::tr("Enter a value for %1.").arg(name);
    if (value.toUtf8().size() > maxBytes)
        return Message::tr("The value of %1 is larger than the limit of %2 KiB.")
            .arg(name)
            .arg(maxBytes / limits::kibibyte);
    if (value.contains(QChar::Null))
        return Message::tr("The value of %1 contains a null character. Copy it again.").arg(name);
    const auto isUnset = [&](const QString &part) { return part == name || !environment.value(part); };
    if (std::ranges::any_of(dotEnvReferences(value), isUnset))
        return Message::tr(
                   "The value of %1 contains ${…}, which .env reads as another variable, and that one is not set.")
            .arg(name);
    return {};
}

} // namespace

bool VariableInfo::isUsedBesides(const QStringList &names) const
{
    return !sections.isEmpty() || !dotEnvUsers.isEmpty()
           || std::ranges::any_of(servers, [&](const QString &server) { return !names.contains(server); });
}

bool VariableInfo::isUsedOnlyBy(const QStringList &names) const
{
    return !servers.isEmpty() && !isUsedBesides(names);
}

QList<VariableInfo> listVariables(const ConfigContents &contents)
{
    VariableMap variables;
    for (const auto &[name, typed] : contents.dotEnvLines)
        variables.insert(name, {});
    addServerUses(variables, contents);
    addOtherUses(variables, contents);

    Environment outside = contents.environment;
    outside.dotEnv.clear();
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        variable->name = variable.key();
        variable->source = sourceOfVariable(variable.key(), contents.environment);
        variable->hasFallback = variable->source == VariableInfo::Source::DotEnv && outside.value(variable.key());
    }
    return variables.values();
}

Result<EntryChange> planVariables(const ConfigContents &contents, const NamedValues &values, bool replaces)
{
    if (values.isEmpty())
        return Error{ErrorKind::BadInput, Message::tr("Enter a value for at least one variable.")};
    EntryChange change;
    for (const auto &[name, value] : values) {
        const bool exists = contents.environment.dotEnv.contains(name);
        if (!exists && !isDotEnvName(name)) {
            return Error{ErrorKind::BadInput,
                         Message::tr("Use only letters, digits and underscores in the name, as in GITHUB_TOKEN.")};
        }
        if (exists && !replaces) {
            return Error{ErrorKind::EditRefused,
                         Message::tr("%1 is already in .env. Replace its value on the Secrets page.").arg(name)};
        }
        if (const Status single = checkIsOnOneLine(name, contents); !single)
            return single.error();
        if (const Message fault = dotEnvValueError(name, value, environmentAbove(name, contents)); !fault.isEmpty())
            return Error{ErrorKind::BadInput, fault};
        change.variables.insert(name, value);
    }
    return change;
}

Result<EntryChange> planVariableRemoval(const ConfigContents &contents, const QString &name)
{
    if (!contents.environment.dotEnv.contains(name))
        return Error{ErrorKind::UnknownName, Message::tr("%1 is not in .env.").arg(name)};
    if (const Status single = checkIsOnOneLine(name, contents); !single)
        return single.error();
    return EntryChange{.variables = {{name, std::nullopt}}};
}

Result<QList<EntryChange>> planServersRemoval(const ConfigContents &contents, QStringList servers,
                                              const QStringList &variables)
{
    servers.removeDuplicates();
    QList<EntryChange> removals;
    for (const QString &server : std::as_const(servers)) {
        const Result<EntryChange> removal = planRemoval(contents, server);
        if (!removal)
            return removal.error();
        removals.append(*removal);
    }
    for (const VariableInfo &variable : listVariables(contents)) {
        if (variable.source != VariableInfo::Source::DotEnv || !variables.contains(variable.name))
            continue;
        if (!variable.isUsedOnlyBy(servers)) {
            return Error{
                ErrorKind::EditRefused,
                Message::tr("Something else may use %1, so nothing was removed. Try again without deleting it.")
                    .arg(variable.name)};
        }
        if (const Status single = checkIsOnOneLine(variable.name, contents); !single)
            return single.error();
        removals.last().variables.insert(variable.name, std::nullopt);
    }
    return removals;
}

} // namespace patchbay
