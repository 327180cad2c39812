#include "app/common/homeoptions.h"

#include <QCommandLineParser>

namespace patchbay {

void addHomeOptions(QCommandLineParser &parser)
{
    parser.addOption(
        {"home", Message::tr("The folder that holds config.yaml. By default $HERMES_HOME, else ~/.hermes.").toString(),
         "DIR"});
    parser.addOption({"profile", Message::tr("A Hermes profile. By default the active one.").toString(), "NAME"});
}

Result<Home> chosenHome(const QCommandLineParser &parser, const Variables &process)
{
    // An unset shell variable must not send an edit to the real home.
    if (parser.isSet("home") && parser.value("home").isEmpty())
        return Error{ErrorKind::BadInput, Message::tr("--home needs a folder.")};
    return locateHome({parser.value("home"), parser.value("profile")}, {{}, process});
}

} // namespace patchbay
