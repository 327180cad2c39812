#pragma once

#include <QHash>
#include <QProcessEnvironment>

#include <concepts>

namespace patchbay {

/// Two of these are the same if the system takes them for the same: on Windows, `Path` is `PATH`.
class VariableName : public QString
{
public:
    VariableName() = default;
    Q_IMPLICIT VariableName(QString name)
        : QString(std::move(name))
    {}
    Q_IMPLICIT VariableName(const char *name)
        : QString(name)
    {}

    /// A template, so that a comparison with plain text stays QString's.
    template<std::same_as<VariableName> Name>
    friend bool operator==(const Name &one, const Name &other)
    {
        return one.comparable() == other.comparable();
    }
    friend size_t qHash(const VariableName &name, size_t seed = 0) { return qHash(name.comparable(), seed); }

private:
    QString comparable() const;
};

using Variables = QHash<VariableName, QString>;

QStringList variableNames(const Variables &variables);
Variables toVariables(const QProcessEnvironment &environment);
QProcessEnvironment toProcessEnvironment(const Variables &variables);
Variables processVariables();

} // namespace patchbay
