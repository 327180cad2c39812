#pragma once

#include "tests/support/panel.h"

namespace patchbay::test {

/// What a real server is known to do.
struct Expectations
{
    QString name;
    QString revision;
    QString tool;
    QByteArray arguments;
    QString result;
    QString logLine;
};

/// A user's first minutes with the server "real": its status, facts and tools appear, a log line shows, a checkbox
/// changes the file and the exposed list, and the switch stops it.
void takeJourney(const TestHome &box, const Expectations &expected);

/// The entry "real" for a Node script on stdio, whose process the journey then watches.
QString watchedEntry(const QStringList &scriptAndArguments);

} // namespace patchbay::test
