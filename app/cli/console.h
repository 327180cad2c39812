#pragma once

#include "core/base/json.h"

#include <QStringList>

/// The CLI's output. Results go to stdout, everything else to stderr. Text from a server cannot restyle the terminal.
namespace patchbay::console {

/// False once nobody reads stdout any more.
bool print(const QString &line);
void printJson(const QByteArray &json);
void printJson(const Json &document);
/// The first row is the heading. Columns are as wide as their widest cell.
void printTable(const QList<QStringList> &rows);
/// Fails if some of the results could not be written. A reader that has left, such as `head`, is no failure.
Status outputStatus();

void note(const QString &line);
void printError(const Error &error);

} // namespace patchbay::console
