#include "core/platform/processexit.h"

#include "core/platform/windows/win32.h"

#include <process.h>

namespace patchbay {

namespace {

/// At the end of a thread, MinGW frees its thread_local objects before it destroys them. Qt has one on every thread
/// that has run a compiled regular expression, so those are interpreted instead.
void keepThreadsFromCrashingAtExit()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

Q_CONSTRUCTOR_FUNCTION(keepThreadsFromCrashingAtExit)

} // namespace

/// An ordinary exit kills the other threads, and then has each DLL clean up. MinGW's C++ library would wait forever for
/// a lock that one of those threads held.
void exitProcess(int code)
{
    ::_cexit();
    ::TerminateProcess(::GetCurrentProcess(), UINT(code));
    Q_UNREACHABLE();
}

} // namespace patchbay
