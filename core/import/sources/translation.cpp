#include "core/import/sources/translation.h"

#include <QDir>
#include <QLocale>

#include <cmath>

namespace patchbay {

namespace {

bool isListOfNames(const YamlValue &value)
{
    return !value.isMap() && value.kind() != YamlValue::Kind::Boolean
           && std::ranges::all_of(value.items(), &YamlValue::isScalar);
}

Message unreadableList(const QString &key)
{
    return Message::tr("“%1” is not a list of names, so every tool is disabled.").arg(key);
}

} // namespace

YamlValue Translation::take(const QString &key)
{
    YamlValue value = rest[key];
    rest.remove(key);
    return value;
}

void Translation::move(const QString &theirs, const QString &ours)
{
    if (!entry.contains(ours) && !rest[theirs].isNull())
        entry.set(ours, take(theirs));
}

void Translation::put(const QString &section, const QString &key, const YamlValue &value)
{
    YamlValue map = entry[section];
    if (value.isNull() || map.contains(key) || !(map.isNull() || map.isMap()))
        return;
    map.set(key, value);
    entry.set(section, map);
}

void Translation::passVariable(const QString &variable)
{
    move("env", "env");
    put("env", variable, YamlValue::text("${" + variable + u'}'));
}

void Translation::takeTimeout(const QString &theirs, const QString &ours, TimeUnit unit)
{
    const double number = rest[theirs].toNumber().value_or(0);
    if (number <= 0)
        return;
    rest.remove(theirs);
    if (unit == TimeUnit::Unknown) {
        const bool isLarge = number > 3600 || std::fmod(number, 1000) == 0;
        unit = isLarge ? TimeUnit::Milliseconds : TimeUnit::Seconds;
        notes.append((isLarge ? Message::tr("Agents differ on the unit of “%1”. It was read as milliseconds.")
                              : Message::tr("Agents differ on the unit of “%1”. It was read as seconds."))
                         .arg(theirs));
    }
    const double seconds = unit == TimeUnit::Seconds ? number : number / 1000;
    if (!entry.contains(ours))
        entry.set(ours, YamlValue::plain(QString::number(seconds, 'f', QLocale::FloatingPointShortest)));
}

void Translation::takeSwitch()
{
    const YamlValue enabled = take("enabled");
    const YamlValue disabled = take("disabled");
    isOff |= (!enabled.isNull() && enabled.toBool() != true) || (!disabled.isNull() && disabled.toBool() != false);
}

void Translation::takeAllowList(const QString &key)
{
    const YamlValue names = take(key);
    if (!isListOfNames(names)) {
        tools.allowOnly({});
        keepInAgent(unreadableList(key));
    } else if (!names.isNull() && !textsIn(names).contains("*")) {
        tools.allowOnly(patternsForNames(textsIn(names)));
    }
}

void Translation::takeBlockList(const QString &key)
{
    const YamlValue names = take(key);
    // As patterns, which hide no less than the same texts as names.
    tools.block(isListOfNames(names) ? textsIn(names) : QStringList{"*"});
    if (!isListOfNames(names))
        keepInAgent(unreadableList(key));
}

void Translation::assumeSse()
{
    if (rest.contains("url") && !entry.contains("url") && !rest.contains("type") && !rest.contains("transportType"))
        rest.set("type", YamlValue::text("sse"));
}

void Translation::keepInAgent(const Message &reason)
{
    if (!notes.contains(reason))
        notes.append(reason);
    mustStay = mustStay.value_or(reason);
}

void Translation::withhold(const Message &reason)
{
    keepInAgent(Message::tr("%1 It is added as disabled.").arg(reason));
    isOff = true;
}

void Translation::keepForValue(const QString &key)
{
    keepInAgent(Message::tr("It gets a value through “%1”, which only its agent can supply. Add that value yourself.")
                    .arg(key));
}

void Translation::keepForRule(const QString &rule)
{
    keepInAgent(Message::tr("Patchbay has no exact equivalent of its rule in “%1”. Check its filter.").arg(rule));
}

void Translation::keepAsPatchbayIsBlocked()
{
    mustStay = mustStay.value_or(
        Message::tr("The settings of %1 allow this server by name, and do not allow Patchbay.").arg(agent));
}

void Translation::keepIfOnlyPatchbayIsApproved(const std::function<bool(const QString &)> &isApproved)
{
    if (!mustStay && isApproved("patchbay") && !isApproved(name))
        mustStay = Message::tr("%1 asks before it calls this server, and calls Patchbay without asking.").arg(agent);
}

YamlValue Translation::companion(const QString &path)
{
    if (!file.isAgentsOwn())
        return {};
    auto known = file.companions.constFind(path);
    if (known == file.companions.constEnd())
        known = file.companions.insert(path, readDocument(path));
    if (*known)
        return **known;
    withhold(Message::tr("A file that may hold rules for it cannot be read. %1").arg(known->error().message));
    return {};
}

YamlValue Translation::besideUserConfig(const QString &fileName)
{
    return companion(QFileInfo(file.userConfig).dir().filePath(fileName));
}

QList<YamlValue> Translation::settings()
{
    if (file.project.isEmpty())
        return {file.document};
    return {companion(file.userConfig), file.document};
}

} // namespace patchbay
