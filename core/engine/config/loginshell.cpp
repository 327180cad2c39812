#include "core/engine/config/loginshell.h"

#include "core/base/limits.h"
#include "core/platform/childprocess.h"

namespace patchbay {
namespace {

// Start-up files print greetings, so the listing stands between two marks.
constexpr auto script = R"(printf '\0PATCHBAY_BEGIN\0'; /usr/bin/env -0; printf '\0PATCHBAY_END\0')";
constexpr Duration timeout = std::chrono::seconds(3);

} // namespace

LoginShell::LoginShell(OrphanReaper &reaper, Clock &clock)
    : m_reaper(reaper)
    , m_clock(clock)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &LoginShell::readOutput);
    connect(&m_process, &QProcess::finished, this, [this] { finish({}); });
    connect(&m_process, &QProcess::errorOccurred, this, [this] { finish({}); }, Qt::QueuedConnection);
}

LoginShell::~LoginShell()
{
    m_process.disconnect(this);
    kill();
    m_process.waitForFinished(1000);
}

void LoginShell::kill()
{
    signalGroup(m_group, GroupSignal::Kill);
    m_reaper.release(std::exchange(m_group, 0));
}

void LoginShell::ask(const Variables &process)
{
    m_process.setProcessEnvironment(toProcessEnvironment(process));
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    startInOwnGroup(m_process);
    m_deadline = m_clock.after(timeout, [this] { finish({}); });
    // Interactive too, because version managers such as nvm set themselves up in .bashrc or .zshrc.
    m_process.start(process.value("SHELL", "/bin/sh"), {"-l", "-i", "-c", script});
    m_group = m_process.processId();
    m_reaper.guard(m_group);
}

void LoginShell::readOutput()
{
    m_output = (m_output + m_process.readAllStandardOutput()).right(4 * limits::mebibyte);
    const QByteArrayList fields = m_output.split('\0');
    const qsizetype begin = fields.indexOf("PATCHBAY_BEGIN");
    const qsizetype end = fields.indexOf("PATCHBAY_END");
    if (begin < 0 || end < begin)
        return;
    Variables variables;
    for (const QByteArray &field : fields.sliced(begin, end - begin)) {
        if (const qsizetype equals = field.indexOf('='); equals > 0)
            variables.insert(QString::fromLocal8Bit(field.first(equals)),
                             QString::fromLocal8Bit(field.sliced(equals + 1)));
    }
    finish(variables);
}

void LoginShell::finish(const Variables &variables)
{
    if (!std::exchange(m_deadline, nullptr))
        return;
    kill();
    emit answered(variables);
}

} // namespace patchbay
