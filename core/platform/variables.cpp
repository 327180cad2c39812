#include "core/platform/variables.h"

#include "core/platform/operatingsystem.h"

namespace patchbay {

QString VariableName::comparable() const
{
    return currentSystem() == OperatingSystem::Windows ? toUpper() : QString(*this);
}

QStringList variableNames(const Variables &variables)
{
    return {variables.keyBegin(), variables.keyEnd()};
}

Variables toVariables(const QProcessEnvironment &environment)
{
    Variables variables;
    for (const QString &name : environment.keys())
        variables.insert(name, environment.value(name));
    return variables;
}

QProcessEnvironment toProcessEnvironment(const Variables &variables)
{
    QProcessEnvironment environment;
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

Variables processVariables()
{
    return toVariables(QProcessEnvironment::systemEnvironment());
}

} // namespace patchbay
