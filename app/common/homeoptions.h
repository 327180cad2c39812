#pragma once

#include "core/config/home.h"

class QCommandLineParser;

/// The options that choose a home, which every program takes.
namespace patchbay {

void addHomeOptions(QCommandLineParser &parser);
Result<Home> chosenHome(const QCommandLineParser &parser, const Variables &process);

} // namespace patchbay
