#pragma once

#include "core/api/hostaddress.h"
#include "core/config/home.h"

class QCommandLineParser;

/// The options that choose a machine and a home, which every program takes.
namespace patchbay {

/// With --host, the options describe the remote address, and the home is this computer's usual one.
struct ChosenPlace
{
    Home home;
    HostAddress remote;
};

void addHomeOptions(QCommandLineParser &parser);
Result<ChosenPlace> chosenPlace(const QCommandLineParser &parser, const Variables &process);

} // namespace patchbay
