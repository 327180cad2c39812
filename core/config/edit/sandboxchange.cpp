#include "core/config/edit/sandboxchange.h"

#include "core/base/text.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entrykeys.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/hostrule.h"
#include "core/config/sandbox/wrappedentry.h"

#include <QDir>

namespace patchbay {

namespace {

/// The same for every spelling of one folder or host.
QString meaningOfGrant(const QString &grant, const Environment &environment)
{
    const QString text = VariableExpander(environment).expand(YamlValue::text(grant.trimmed())).toText();
    const QString path = expandTilde(text, environment.userHome());
    if (QDir::isAbsolutePath(path))
        return QDir::cleanPath(path);
    const Result<HostRule> rule = HostRule::parse(text);
    return rule ? rule->toString() : text;
}

Result<SandboxPolicy> changedPolicy(SandboxPolicy policy, const SandboxChange &change, const Environment &environment)
{
    const auto meaningOf = [&](const QString &grant) { return meaningOfGrant(grant, environment); };
    const auto isSameAs = [&](const QString &grant) {
        return [&meaningOf, meaning = meaningOf(grant)](const QString &other) { return meaningOf(other) == meaning; };
    };
    SandboxPolicy added{change.read, change.write, change.allow};
    for (QStringList *grants : {&added.read, &added.write, &added.hosts})
        std::ranges::transform(*grants, grants->begin(), meaningOf);
    if (const Status valid = checkSandboxPolicy(added); !valid)
        return valid.error();

    for (const QString &grant : change.drop) {
        const auto isIt = isSameAs(grant);
        if (policy.read.removeIf(isIt) + policy.write.removeIf(isIt) + policy.hosts.removeIf(isIt) == 0) {
            return Error{ErrorKind::UnknownName,
                         Message::tr("“%1” is not among the sandbox’s folders and hosts.").arg(excerpt(grant, 200))};
        }
    }
    const auto add = [&](const QString &grant, QStringList &list) {
        if (std::ranges::none_of(list, isSameAs(grant)))
            list.append(grant.contains("${") ? grant.trimmed() : meaningOf(grant));
    };
    for (const QString &folder : change.read) {
        policy.write.removeIf(isSameAs(folder));
        add(folder, policy.read);
    }
    for (const QString &folder : change.write) {
        policy.read.removeIf(isSameAs(folder));
        add(folder, policy.write);
    }
    for (const QString &host : change.allow)
        add(host, policy.hosts);
    policy.anyHost = change.anyHost.value_or(policy.anyHost);
    return policy;
}

} // namespace

Result<EntryChange> planSandbox(const ConfigContents &contents, const QString &name, const SandboxChange &change)
{
    const Result<YamlValue> found = findEditableEntry(contents, name);
    if (!found)
        return found.error();
    const YamlValue entry = withoutWrapper(*found);
    if (change.turnsOff)
        return EntryChange{name, entry};
    if (!entry["url"].toText().isEmpty()) {
        return Error{
            ErrorKind::BadInput,
            Message::tr("“%1” has a URL and runs elsewhere. Only a local server can have a sandbox.").arg(name)};
    }
    if (entry["command"].toText().isEmpty() || !hasRightType(*findEntryKey("args"), entry["args"])) {
        return Error{ErrorKind::EditRefused,
                     Message::tr("The command or the arguments of “%1” are invalid. Edit the server first.").arg(name)};
    }

    const Environment &environment = contents.environment;
    const std::optional<SandboxWrapper> old = wrapperOf(*found);
    SandboxWrapper wrapper = old ? updatedWrapper(*old, entry, environment) : newWrapper({}, name, entry, environment);
    const Result<SandboxPolicy> policy = changedPolicy(wrapper.policy, change, environment);
    if (!policy)
        return policy.error();
    wrapper.policy = *policy;
    return EntryChange{name, old == wrapper ? *found : withWrapper(entry, wrapper)};
}

} // namespace patchbay
