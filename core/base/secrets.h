#pragma once

#include <QList>
#include <QString>

/// Tells which parts of a config value are secrets. It goes by names and shapes, and masks when in doubt.
namespace patchbay {

inline constexpr QStringView secretMask = u"••••••";

/// A stretch of some text.
struct SecretSpan
{
    qsizetype start = 0;
    qsizetype length = 0;
    QString label{}; ///< The parameter, flag or variable that it belongs to, if any.
};

/// Whether a variable, header, flag or parameter of this name usually holds a secret.
bool isSecretName(const QString &name);

/// The secrets in `value`, in order. `name` is what the value is called, and may be empty.
/// A `${VARIABLE}` only refers to a secret, and is none.
QList<SecretSpan> findSecrets(const QString &name, const QString &value);

/// What the argument at `index` is called: the flag before it, if there is one.
QString argumentName(const QStringList &arguments, qsizetype index);

QString maskSecrets(const QString &name, const QString &value);
QStringList maskArguments(const QStringList &arguments);

} // namespace patchbay
