#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace patchbay::test {

/// Gives any bytes to one of our parsers, and says whether what must always hold did. It needs an application object.
using FuzzTarget = bool (*)(const QByteArray &input);

const QMap<QString, FuzzTarget> &fuzzTargets();

} // namespace patchbay::test
