#include "core/platform/loginshell.h"

#include "core/base/logging.h"
#include "core/base/workerpool.h"
#include "core/platform/windows/win32.h"

#include <userenv.h>

namespace patchbay {

namespace {

/// They come from the registry, where an installer adds to the PATH.
Variables variablesOfNewSession()
{
    HANDLE opened = nullptr;
    const DWORD rights = TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_IMPERSONATE;
    const Handle token(::OpenProcessToken(::GetCurrentProcess(), rights, &opened) ? opened : nullptr);
    void *block = nullptr;
    if (!token || !::CreateEnvironmentBlock(&block, token.get(), FALSE)) {
        qCWarning(lcProcess) << "The user's variables could not be read:" << lastErrorText();
        return {};
    }
    Variables variables;
    for (const auto *next = static_cast<const wchar_t *>(block); *next; next += std::wcslen(next) + 1) {
        const QString line = QString::fromWCharArray(next);
        if (!line.startsWith(u'='))
            variables.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    }
    ::DestroyEnvironmentBlock(block);
    return variables;
}

} // namespace

std::unique_ptr<QObject> askLoginShell(const Variables &, OrphanReaper &, Clock &,
                                       std::function<void(const Variables &)> done)
{
    auto request = std::make_unique<QObject>();
    runInPool(request.get(), variablesOfNewSession, std::move(done));
    return request;
}

} // namespace patchbay
