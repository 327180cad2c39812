#include "core/platform/desktop.h"

#include "core/base/workerpool.h"
#include "core/platform/childprocess.h"
#include "core/platform/programsearch.h"
#include "core/platform/windows/win32.h"

#include <QTextStream>
#include <QWinEventNotifier>

#include <objbase.h>
#include <shellapi.h>

namespace patchbay {

namespace {

constexpr int couldNotRun = 127;
constexpr auto appearanceKey = LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";

class RegistryNotifier final : public QWinEventNotifier
{
public:
    RegistryNotifier(const wchar_t *key, QObject *parent)
        : QWinEventNotifier(parent)
    {
        if (::RegOpenKeyExW(HKEY_CURRENT_USER, key, 0, KEY_NOTIFY, &m_key) != ERROR_SUCCESS)
            return;
        setHandle(m_event.get());
        setEnabled(true);
        connect(this, &QWinEventNotifier::activated, this, &RegistryNotifier::watch);
        watch();
    }

    ~RegistryNotifier() override
    {
        setEnabled(false);
        if (m_key)
            ::RegCloseKey(m_key);
    }

private:
    /// Each request reports one change.
    void watch() { ::RegNotifyChangeKeyValue(m_key, FALSE, REG_NOTIFY_CHANGE_LAST_SET, m_event.get(), TRUE); }

    Handle m_event = ownHandle(::CreateEventW(nullptr, FALSE, FALSE, nullptr));
    HKEY m_key = nullptr;
};

/// May block for as long as the user takes to choose a program.
int openWithShell(const QString &target)
{
    const QString native = target.contains("://") ? target : QDir::toNativeSeparators(target);
    const bool hasCom = SUCCEEDED(::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof(request);
    request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    request.lpFile = wide(native);
    request.nShow = SW_SHOWNORMAL;
    bool isOpened = ::ShellExecuteExW(&request);
    // A new Windows has no program for .yaml or .md.
    if (!isOpened && ::GetLastError() == ERROR_NO_ASSOCIATION && QFileInfo(target).isFile()) {
        request.lpVerb = L"openas";
        isOpened = ::ShellExecuteExW(&request);
    }
    if (hasCom)
        ::CoUninitialize();
    return isOpened ? 0 : couldNotRun;
}

int startProgram(const QStringList &words, const Variables &environment)
{
    const Result<QString> program = findProgram(words.first(), {}, searchPathIn(environment));
    return program && ChildProcess::launchDetached({*program, words.sliced(1), environment}) ? 0 : couldNotRun;
}

} // namespace

QStringList displayNames(const Variables &)
{
    DWORD session = 0; // That of services, and of sshd.
    ::ProcessIdToSessionId(::GetCurrentProcessId(), &session);
    return {session == 0 ? QString() : QString::number(session)};
}

QByteArray yieldFocus(const Variables &)
{
    ::AllowSetForegroundWindow(ASFW_ANY);
    return {};
}

void takeFocusWith(const QByteArray &) {}

void watchDarkMode(QObject *context, const std::function<void(bool)> &callback)
{
    const auto tell = [callback] {
        DWORD isLight = 1;
        DWORD size = sizeof(isLight);
        ::RegGetValueW(HKEY_CURRENT_USER, appearanceKey, L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &isLight,
                       &size);
        callback(isLight == 0);
    };
    QObject::connect(new RegistryNotifier(appearanceKey, context), &QWinEventNotifier::activated, context, tell);
    tell();
}

void reportStartFailure(const QString &text)
{
    if (::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        ::MessageBoxW(nullptr, wide(text), L"Patchbay", MB_ICONERROR);
    else
        QTextStream(stderr) << text << '\n';
}

QString defaultOpener()
{
    return "start";
}

void startForUser(const QStringList &words, const Variables &environment, QObject *context,
                  std::function<void(int)> done)
{
    const auto start = [words, environment] {
        return words.first() == defaultOpener() ? openWithShell(words.last()) : startProgram(words, environment);
    };
    runInPool(context, start, std::move(done));
}

} // namespace patchbay
