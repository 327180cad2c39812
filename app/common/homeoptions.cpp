#include "app/common/homeoptions.h"

namespace patchbay {

QList<QCommandLineOption> homeOptions()
{
    return {
        {"home", Message::tr("The folder that holds config.yaml. By default $HERMES_HOME, else ~/.hermes.").toString(),
         "DIR"},
        {"profile", Message::tr("The profile to use. By default the active one.").toString(), "NAME"},
        {"host", Message::tr("Manage a remote host over SSH. --home and --profile then refer to that host.").toString(),
         "DESTINATION"},
        {"host-program",
         Message::tr("The path of patchbay-cli on the remote host, if it is not on the PATH.").toString(), "PATH"},
        {"verbose", Message::tr("Print Patchbay’s own log to stderr.").toString()}};
}

Result<HostSelection> hostSelection(const QCommandLineParser &parser, const Variables &process)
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
        return home ? Result<HostSelection>({*home, {}}) : home.error();
    }
    if (const Status plain = checkAddress(address); !plain)
        return plain.error();
    const Result<Home> usual = locateHome({}, {{}, process});
    const Result<Home> home = usual ? usual : locateHome({{}, "default"}, {{}, process});
    return home ? Result<HostSelection>({*home, address}) : home.error();
}

} // namespace patchbay
