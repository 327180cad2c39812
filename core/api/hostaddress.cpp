#include "core/api/hostaddress.h"

#include <QRegularExpression>

namespace patchbay {

Status checkDestination(const QString &destination)
{
    static const QRegularExpression plain(R"(\A(?!-)(?!.*[@/]-)[\w.@:%+/\[\]-]{1,255}\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (plain.match(destination).hasMatch())
        return Done{};
    return Error{
        ErrorKind::BadInput,
        Message::tr(
            "Give the SSH destination as HOST, USER@HOST or ssh://USER@HOST:PORT. Other options belong in ~/.ssh/config.")};
}

Status checkAddress(const HostAddress &address)
{
    if (std::ranges::any_of(address.home + address.profile + address.program,
                            [](QChar character) { return character.category() == QChar::Other_Control; }))
        return Error{ErrorKind::BadInput,
                     Message::tr("The config folder, the profile and the CLI path must each be one line of text.")};
    return checkDestination(address.destination);
}

Message missingCliMessage(const QString &destination)
{
    return Message::
        tr("patchbay-cli cannot be run on %1. Install it there, or give its path. Forwarding an OAuth callback works without it.")
            .arg(destination);
}

} // namespace patchbay
