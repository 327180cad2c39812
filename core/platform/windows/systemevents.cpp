#include "core/platform/systemevents.h"

#include "core/base/logging.h"
#include "core/platform/windows/win32.h"

#include <QWinEventNotifier>

namespace patchbay {

namespace {

/// Never closed, because the console's handler may run while the program exits.
HANDLE terminationEvent = nullptr;

BOOL WINAPI onConsoleEvent(DWORD kind)
{
    ::SetEvent(terminationEvent);
    // A console that is closing ends the process as soon as this returns, and by itself after five seconds.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        ::Sleep(5000);
    return TRUE;
}

/// Windows reports a wake to top-level windows, also to one that is never shown.
class WakeWindow final : public QObject
{
public:
    WakeWindow(QObject *parent, std::function<void()> callback)
        : QObject(parent)
        , m_callback(std::move(callback))
    {
        WNDCLASSW kind{};
        kind.lpfnWndProc = onMessage;
        kind.lpszClassName = L"PatchbayWake";
        ::RegisterClassW(&kind); // A second time fails, and does no harm.
        m_window = ::CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
        if (m_window)
            ::SetWindowLongPtrW(m_window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
        else
            qCWarning(lcProcess) << "Could not watch for the machine's wake:" << lastErrorText();
    }

    ~WakeWindow() override { ::DestroyWindow(m_window); }

private:
    static LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM kind, LPARAM detail)
    {
        auto *self = reinterpret_cast<WakeWindow *>(::GetWindowLongPtrW(window, GWLP_USERDATA));
        if (self && message == WM_POWERBROADCAST && kind == PBT_APMRESUMEAUTOMATIC)
            QMetaObject::invokeMethod(self, self->m_callback, Qt::QueuedConnection);
        return ::DefWindowProcW(window, message, kind, detail);
    }

    std::function<void()> m_callback;
    HWND m_window = nullptr;
};

} // namespace

void onWake(QObject *context, std::function<void()> callback)
{
    new WakeWindow(context, std::move(callback));
}

void onTerminationRequest(QObject *context, std::function<void()> callback)
{
    Q_ASSERT(!terminationEvent);
    terminationEvent = ::CreateEventW(nullptr, FALSE, FALSE, wide(terminationEventName(::GetCurrentProcessId())));
    if (!terminationEvent || !::SetConsoleCtrlHandler(onConsoleEvent, TRUE)) {
        qCWarning(lcProcess) << "Could not watch for requests to end:" << lastErrorText();
        return;
    }
    QObject::connect(new QWinEventNotifier(terminationEvent, context), &QWinEventNotifier::activated, context,
                     std::move(callback));
}

} // namespace patchbay
