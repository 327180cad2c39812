#pragma once

#include "core/base/result.h"
#include "core/config/entry/serverentry.h"

#include <QStringList>

namespace patchbay {

/// The words of one simple command, as a shell would split them, with `$NAME` as `${NAME}`. Nothing is run, so pipes,
/// redirections and substitutions are refused.
Result<QStringList> shellWords(const QString &text);

/// Whether the word has the form `NAME=value`.
bool isAssignment(const QString &word);
/// Takes those that stand before the command. The last word always stays.
NamedValues takeAssignments(QStringList &words);
/// Whether it is Docker or one of its kind.
bool runsContainers(const QString &program);

} // namespace patchbay
