#include "core/config/env/variableexpander.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

bool mayHoldReference(const YamlValue &value)
{
    return value.isScalar() ? value.toText().contains(u'$') : std::ranges::any_of(value.items(), mayHoldReference);
}

VariableExpander::VariableExpander(Environment environment)
    : m_environment(std::move(environment))
    , m_workspace(m_environment.project.isEmpty() ? m_environment.userHome() : m_environment.project)
{}

YamlValue VariableExpander::expand(const YamlValue &value)
{
    if (!mayHoldReference(value))
        return value;
    YamlValue expanded = value;
    if (value.kind() == YamlValue::Kind::Text) {
        expanded = YamlValue::text(expandText(value.toText(), value.line()));
    } else if (value.isList()) {
        QList<YamlValue> items;
        for (const YamlValue &item : value.items())
            items.append(expand(item));
        expanded = YamlValue::list(items);
    } else if (value.isMap()) {
        expanded = YamlValue::map();
        for (qsizetype i = 0; i < value.keys().size(); ++i)
            expanded.append(value.keys()[i], expand(value.items()[i]));
    }
    expanded.setLine(value.line());
    return expanded;
}

QString VariableExpander::expandText(const QString &text, int line)
{
    if (!text.contains("${"))
        return text;
    static const QRegularExpression reference(R"(\$\{(?:env:)?([^{}]+?)(?::-([^}]*))?\})");
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        const QString name = match.captured(1).trimmed();
        const bool hasDefault = match.hasCaptured(2);
        std::optional<QString> value = builtIn(name);
        m_usesWorkspace |= value && name.startsWith("workspaceFolder");
        if (!value) {
            value = m_environment.value(name);
            if (!value && m_environment.fromClients.contains(name))
                value = m_environment.fromClients.value(name);
            m_references.append({name, line, value, hasDefault, match.captured().startsWith("${env:")});
        }
        if (hasDefault && value.value_or(QString()).isEmpty())
            value = match.captured(2);
        expanded += text.sliced(copied, match.capturedStart() - copied) + value.value_or(match.captured());
        copied = match.capturedEnd();
    }
    return expanded + text.sliced(copied);
}

std::optional<QString> VariableExpander::builtIn(const QString &name) const
{
    if (name == "userHome")
        return m_environment.userHome();
    if (name == "workspaceFolder")
        return m_workspace;
    if (name == "workspaceFolderBasename")
        return m_workspace.section(u'/', -1, -1, QString::SectionSkipEmpty);
    if (name == "pathSeparator" || name == "/")
        return QString(QDir::separator());
    return std::nullopt;
}

} // namespace patchbay
