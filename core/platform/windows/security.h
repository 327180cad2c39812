#pragma once

#include "core/platform/windows/win32.h"

#include <QByteArray>

namespace patchbay {

/// The SID of the user that a process runs as, in its text form. Empty if that cannot be read.
QString userOfProcess(HANDLE process);
const QString &currentUser();

/// A security descriptor that lets in only this user and the system, and that a folder passes on to what it holds.
LocalMemory privateSecurity();
/// These return a Win32 error code. The handle needs the rights WRITE_DAC and READ_CONTROL.
DWORD applyPrivateAccess(HANDLE file);
DWORD copyAccess(const QString &from, HANDLE to);
/// Where there is such a file, and this process may. The handle needs WRITE_OWNER.
void copyOwner(const QString &from, HANDLE to);

/// The rights to a file that anybody has but this user, the system and its administrators.
ACCESS_MASK rightsOfOthers(const QString &path);

} // namespace patchbay
