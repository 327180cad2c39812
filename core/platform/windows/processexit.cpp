#include "core/platform/processexit.h"

#include "core/platform/windows/win32.h"

#include <process.h>

namespace patchbay {

/// An ordinary exit kills the other threads, and then has each DLL clean up. MinGW's C++ library would wait forever for
/// a lock that one of those threads held.
void exitProcess(int code)
{
    ::_cexit();
    ::TerminateProcess(::GetCurrentProcess(), UINT(code));
    Q_UNREACHABLE();
}

} // namespace patchbay
