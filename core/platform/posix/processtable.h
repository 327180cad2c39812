#pragma once

#include <QList>

#include <sys/types.h>

namespace patchbay {

/// The processes in this group, or with its mark. Without zombies: in a container nothing may ever reap them.
QList<pid_t> livingMembersOf(qint64 leader);

} // namespace patchbay
