#include "core/config/profilename.h"

#include <QRegularExpression>

namespace patchbay {

Status checkNewProfileName(const QString &name, const QStringList &existing)
{
    static const QRegularExpression valid(R"(\A[a-z0-9][a-z0-9_-]{0,63}\z)");
    if (!name.contains(valid))
        return Error{
            ErrorKind::BadInput,
            Message::tr("Use up to 64 lowercase letters, digits, “-” and “_”, starting with a letter or digit.")};
    if (existing.contains(name))
        return Error{ErrorKind::BadInput,
                     Message::tr("There is already a profile “%1”. Choose another name.").arg(name)};
    if (QStringList{"default", "hermes", "root", "sudo", "test", "tmp"}.contains(name))
        return Error{ErrorKind::BadInput, Message::tr("Hermes reserves the name “%1”. Choose another name.").arg(name)};
    return Done{};
}

} // namespace patchbay
