#include "core/platform/systemevents.h"

#include "core/base/logging.h"

#include <QSocketNotifier>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/timerfd.h>
#include <unistd.h>

namespace patchbay {

namespace {

std::array<int, 2> signalPipe{-1, -1};

extern "C" void wakeEventLoop(int)
{
    const int savedErrno = errno;
    const char byte = 0;
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

} // namespace

void onWake(QObject *context, std::function<void()> callback)
{
    // Linux reports a wake as a jump of the clock, which cancels this timer. It never expires.
    const int timer = ::timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC);
    const auto arm = [timer] {
        const itimerspec never{{}, {std::numeric_limits<time_t>::max(), 0}};
        return ::timerfd_settime(timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, nullptr) == 0;
    };
    if (!arm()) {
        qCWarning(lcProcess) << "Could not watch for the machine's wake:" << qt_error_string();
        ::close(timer);
        return;
    }
    auto *notifier = new QSocketNotifier(timer, QSocketNotifier::Read, context);
    QObject::connect(notifier, &QObject::destroyed, [timer] { ::close(timer); });
    QObject::connect(notifier, &QSocketNotifier::activated, context, [=] {
        quint64 expirations = 0;
        std::ignore = ::read(timer, &expirations, sizeof(expirations));
        notifier->setEnabled(arm());
        callback();
    });
}

void onTerminationRequest(QObject *context, std::function<void()> callback)
{
    Q_ASSERT(signalPipe[0] < 0);
    std::ignore = ::signal(SIGPIPE, SIG_IGN);
    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        qCWarning(lcProcess) << "Could not watch for signals:" << qt_error_string();
        return;
    }
    struct sigaction action = {};
    action.sa_handler = wakeEventLoop;
    action.sa_flags = SA_RESTART;
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        ::sigaction(number, &action, nullptr);

    const auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [callback = std::move(callback)] {
        char byte = 0;
        if (::read(signalPipe[0], &byte, 1) == 1)
            callback();
    });
}

} // namespace patchbay
