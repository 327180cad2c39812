#pragma once

#include <QDir>
#include <QString>

#include <memory>
#include <qt_windows.h>

/// What every use of the Win32 API needs.
namespace patchbay {

struct HandleCloser
{
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for both of the values with which Win32 reports a failure.
inline Handle ownHandle(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

struct LocalFreer
{
    void operator()(void *memory) const { ::LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreer>;

/// Valid for as long as `text` is.
inline const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// In the form that has no limit of 260 characters.
inline QString extendedPath(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.sliced(1) : R"(\\?\)" + native;
}

/// Windows ends its reasons with a full stop, and so do our sentences.
inline QString lastErrorText(DWORD code = ::GetLastError())
{
    const QString text = qt_error_string(int(code));
    return text.endsWith(u'.') || text.endsWith(u'。') ? text.chopped(1) : text;
}

/// The event that stands in for SIGTERM.
inline QString terminationEventName(qint64 process)
{
    return R"(Local\patchbay-stop-)" + QString::number(process);
}

} // namespace patchbay
