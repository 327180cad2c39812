#include "core/config/edit/secretmover.h"

#include "core/base/secrets.h"
#include "core/config/entry/configreader.h"
#include "core/config/env/dotenv.h"
#include "core/config/env/variableexpander.h"
#include "core/config/filter/toolnames.h"

#include <QSet>

namespace patchbay {

SecretMover::SecretMover(const ConfigContents &contents, const QString &oldName, const QString &newName, YamlValue kept)
    : m_contents(contents)
    , m_others(withEntryChanged(contents.root, {oldName}))
    , m_unsaved(std::move(kept))
    , m_prefix("MCP_" + cleanedName(newName).toUpper() + u'_')
{}

QString SecretMover::keep(const QString &label, const QString &secret)
{
    const QString stem = m_prefix + (label.isEmpty() ? "SECRET" : cleanedName(label).toUpper());
    QString variable = stem;
    for (int number = 2; !isFree(variable, secret); ++number)
        variable = stem + u'_' + QString::number(number);
    m_variables[variable] = secret;
    return "${" + variable + u'}';
}

/// A variable may be overwritten only if this entry alone used it, and no longer does.
bool SecretMover::isFree(const QString &variable, const QString &secret) const
{
    if (m_variables.contains(variable))
        return m_variables[variable] == secret;
    const auto usedIn = [&](const YamlValue &value) {
        VariableExpander expander(m_contents.environment);
        expander.expand(value);
        return std::ranges::count(expander.references(), variable, &VariableExpander::Reference::name) > 0;
    };
    const std::optional<QString> current = m_contents.environment.value(variable);
    const bool isShared = usedIn(m_others) || std::ranges::any_of(m_contents.dotEnvLines, [&](const auto &line) {
                              return dotEnvReferences(line.second).contains(variable);
                          });
    return current == secret || (!isShared && !usedIn(m_unsaved) && (!current || usedIn(m_contents.root)));
}

VariableChanges moveSecrets(EntryDraft &draft, EntryDraft base, YamlValue &otherKeys, const ConfigContents &contents)
{
    QSet<std::pair<QString, QString>> alreadyInFile;
    forEachValue(base, [&](const QString &name, QString &value) { alreadyInFile.insert({name, value}); });

    SecretMover mover(contents, base.name, draft.name,
                      withDraftApplied(contents.root[serversKey][base.name], base, draft));
    forEachValue(draft, [&](const QString &name, QString &value) {
        if (alreadyInFile.contains({name, value}) || value.contains("${"))
            return;
        const QList<SecretSpan> spans = findSecrets(name, value);
        for (auto span = spans.crbegin(); span != spans.crend(); ++span)
            value.replace(span->start, span->length, mover.keep(span->label, value.sliced(span->start, span->length)));
    });
    YamlValue oauth = otherKeys["oauth"];
    if (const QString secret = oauth["client_secret"].toText(); !secret.isEmpty() && !secret.contains("${")) {
        oauth.set("client_secret", YamlValue::text(mover.keep("CLIENT_SECRET", secret)));
        otherKeys.set("oauth", oauth);
    }
    return mover.variables();
}

} // namespace patchbay
