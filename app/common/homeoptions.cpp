#include "app/common/homeoptions.h"

#include <QCommandLineParser>

namespace patchbay {

void addHomeOptions(QCommandLineParser &parser)
{
    parser.addOption(
        {"home", Message::tr("The folder that holds config.yaml. By default $HERMES_HOME, else ~/.hermes.").toString(),
         "DIR"});
    parser.addOption({"profile", Message::tr("A Hermes profile. By default the active one.").toString(), "NAME"});
    parser.addOption({"host", Message::tr("Work on another machine, through ssh.").toString(), "DESTINATION"});
    parser.addOption(
        {"host-program", Message::tr("The path of patchbay-cli there, if it is not on the PATH.").toString(), "PATH"});
}

Result<ChosenPlace> chosenPlace(const QCommandLineParser &parser, const Variables &process)
{
    // An unset shell variable must not send an edit to the wrong home.
    if (parser.isSet("home") && parser.value("home").isEmpty())
        return Error{ErrorKind::BadInput, Message::tr("--home needs a folder.")};
    if (parser.isSet("host-program") && !parser.isSet("host"))
        return Error{ErrorKind::BadInput, Message::tr("--host-program goes with --host.")};

    const HostAddress address{parser.value("host"), parser.value("home"), parser.value("profile"),
                              parser.value("host-program")};
    if (!parser.isSet("host")) {
        const Result<Home> home = locateHome({address.home, address.profile}, {{}, process});
        return home ? Result<ChosenPlace>({*home, {}}) : home.error();
    }
    if (const Status plain = checkAddress(address); !plain)
        return plain.error();
    const Result<Home> usual = locateHome({}, {{}, process});
    const Result<Home> home = usual ? usual : locateHome({{}, "default"}, {{}, process});
    return home ? Result<ChosenPlace>({*home, address}) : home.error();
}

} // namespace patchbay
