#include "core/platform/openfilelimit.h"

#include "core/base/logging.h"

#include <fcntl.h>
#include <sys/resource.h>

namespace patchbay {

namespace {

rlimit openFileLimit()
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return limit;
}

const rlimit originalOpenFileLimit = openFileLimit();

} // namespace

void raiseOpenFileLimit()
{
    const rlimit raised{originalOpenFileLimit.rlim_max, originalOpenFileLimit.rlim_max};
    if (::setrlimit(RLIMIT_NOFILE, &raised) != 0)
        qCWarning(lcProcess) << "Could not raise the limit on open files:" << qt_error_string();
}

void restoreOpenFileLimit()
{
    ::setrlimit(RLIMIT_NOFILE, &originalOpenFileLimit);
}

Status checkRoomForFiles(qsizetype count)
{
    constexpr qsizetype spare = 64;
    // A new descriptor gets the lowest free number, so the highest numbers are the last to be taken.
    const auto limit = qint64(std::min<rlim_t>(openFileLimit().rlim_cur, INT_MAX));
    qsizetype missing = count + spare;
    for (qint64 descriptor = limit - 1; descriptor >= 0 && missing > 0; --descriptor)
        missing -= ::fcntl(int(descriptor), F_GETFD) < 0;
    if (missing == 0)
        return Done{};
    const Message cause = Message::tr(
        "Patchbay has reached the system’s limit of %1 open files. Raise the hard limit (“ulimit -Hn”), and start it again.");
    return Error{ErrorKind::OverLimit, cause.arg(limit)};
}

} // namespace patchbay
