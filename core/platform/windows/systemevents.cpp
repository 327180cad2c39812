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

class WakeNotifier final : public QWinEventNotifier
{
public:
    explicit WakeNotifier(QObject *parent)
        : QWinEventNotifier(parent)
    {
        constexpr DWORD byCallback = 2; // DEVICE_NOTIFY_CALLBACK
        setHandle(m_event.get());
        setEnabled(true);
        m_registration = ::RegisterSuspendResumeNotification(&m_subscriber, byCallback);
        if (!m_registration)
            qCWarning(lcProcess) << "Could not watch for the machine's wake:" << lastErrorText();
    }

    ~WakeNotifier() override
    {
        if (m_registration)
            ::UnregisterSuspendResumeNotification(m_registration);
        setEnabled(false);
    }

private:
    /// DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS, which MinGW's headers lack.
    struct Subscriber
    {
        ULONG(CALLBACK *callback)(void *, ULONG, void *);
        void *context;
    };

    static ULONG CALLBACK onPowerChange(void *event, ULONG kind, void *)
    {
        if (kind == PBT_APMRESUMEAUTOMATIC)
            ::SetEvent(event);
        return ERROR_SUCCESS;
    }

    Handle m_event = ownHandle(::CreateEventW(nullptr, FALSE, FALSE, nullptr));
    Subscriber m_subscriber{onPowerChange, m_event.get()};
    HPOWERNOTIFY m_registration = nullptr;
};

} // namespace

void onWake(QObject *context, std::function<void()> callback)
{
    QObject::connect(new WakeNotifier(context), &QWinEventNotifier::activated, context, std::move(callback));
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
