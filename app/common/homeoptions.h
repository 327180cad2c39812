#pragma once

#include "core/api/hostaddress.h"
#include "core/config/store/home.h"

#include <QCommandLineParser>

/// The options that every program takes. Most choose a machine and a home.
namespace patchbay {

/// With --host, the options describe the remote address, and the home is this computer's usual one.
struct HostSelection
{
    Home home;
    HostAddress remote;
};

QList<QCommandLineOption> homeOptions();
Result<HostSelection> hostSelection(const QCommandLineParser &parser, const Variables &process);

} // namespace patchbay
