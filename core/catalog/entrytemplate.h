#pragma once

#include "core/base/result.h"
#include "core/catalog/catalogentry.h"
#include "core/config/yaml/yamlvalue.h"

#include <QHash>

/// Puts values in the place of the `{NAME}`s in a catalog entry's config.
namespace patchbay {

using InputValues = QHash<QString, QString>;

/// The names that stand in braces in `text`.
QStringList inputsNamedIn(const QString &text);

/// Gives the text that stands in the entry for an input's value.
using ValueWriter = std::function<QString(const CatalogInput &input, const QString &value)>;

/// An input without a value takes its default. Without that too, it drops the variable, header or argument that names
/// it. A value of the form `${NAME}` or `<NAME>` is written as it is. A switch that is on by default is written as
/// `=false` when it is off. It is an error to leave out a positional argument before an optional one that is given.
Result<YamlValue> fillTemplate(const CatalogEntry &entry, const InputValues &values, const ValueWriter &write = {});

/// `values`, with `<NAME>` for each that is needed and missing.
InputValues withPlaceholders(const CatalogEntry &entry, InputValues values = {});

/// All that would be run or sent, for the user to read: the variables and the command, or the URL and the headers.
/// Secrets are masked.
QString shownCommand(const CatalogEntry &entry, const InputValues &values);

/// The entry's sandbox, with the values in place of its inputs.
std::optional<SandboxPolicy> filledSandbox(const CatalogEntry &entry, const InputValues &values);

/// A warning for each value that may hold a password and becomes an argument. `.env` keeps it out of the config, but
/// not out of the list of processes.
QList<Message> exposureWarnings(const CatalogEntry &entry, const InputValues &values);

/// Whether the whole text is one `${NAME}`.
bool isVariableReference(const QString &text);

} // namespace patchbay
