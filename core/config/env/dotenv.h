#pragma once

#include "core/base/result.h"
#include "core/config/env/environment.h"

#include <QByteArray>

namespace patchbay {

struct DotEnv
{
    Variables variables; ///< As typed.
    QList<std::pair<QString, QString>> assignments;
    QList<int> unreadableLines;        ///< Neither an assignment in UTF-8, a comment nor blank.
    bool startsWithMarkedName = false; ///< A byte order mark stands before the first name.

    /// With `${NAME}` and `${NAME:-default}` filled in as python-dotenv does it: from earlier lines, then from
    /// `outside`.
    Result<Variables> interpolated(Environment outside) const;
};

/// Reads `KEY=v`, `export KEY=v`, `KEY = v`, quotes and comments. The last assignment of a name wins.
DotEnv parseDotEnv(const QByteArray &text);

/// Whether Patchbay would add a variable of this name.
bool isDotEnvName(const QString &name);
/// The variables that a value of `.env` refers to.
QStringList dotEnvReferences(const QString &typed);

/// The text with that variable set, or removed if there is no value. Every other line stays as it is. A new line goes
/// last, or before the first line that refers to it.
/// Refused if the result would read otherwise, as when a quote that an earlier line leaves open would close on it.
Result<QByteArray> withDotEnvVariable(const QByteArray &text, const QString &name, const std::optional<QString> &value);

} // namespace patchbay
