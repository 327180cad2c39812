#pragma once

#include <QStringList>

/// Writes rules that match every name of `wanted` and none of `unwanted`. The two lists must share no name.
namespace patchbay {

/// One rule for each name.
QStringList exactRules(const QStringList &wanted, const QStringList &unwanted);

/// A greedy cover with patterns made of the names' words, then exact rules for the rest. A pattern has to stand for
/// three names, and of two that match the same names the narrower one is taken. Too slow for the GUI thread.
QStringList shortestRules(const QStringList &wanted, const QStringList &unwanted);

} // namespace patchbay
