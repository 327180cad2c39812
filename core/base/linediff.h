#pragma once

#include <QStringList>

namespace patchbay {

/// The lines that differ, marked "- " and "+ ", among a few that do not, marked with two spaces. "…" stands for the
/// rest.
QStringList diffLines(const QStringList &before, const QStringList &after);

} // namespace patchbay
