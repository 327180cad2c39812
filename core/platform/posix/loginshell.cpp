#include "core/platform/loginshell.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/platform/childprocess.h"

namespace patchbay {

namespace {

class LoginShell final : public ChildProcess
{
public:
    LoginShell(const Variables &process, OrphanReaper &reaper, Clock &clock,
               std::function<void(const Variables &)> done)
        : ChildProcess(&reaper)
        , m_done(std::move(done))
        , m_deadline(clock.after(std::chrono::seconds(3), [this] { finish({}); }))
    {
        // Start-up files print greetings, so the listing stands between two marks.
        constexpr auto script = R"(printf '\0PATCHBAY_BEGIN\0'; /usr/bin/env -0; printf '\0PATCHBAY_END\0')";
        connect(this, &QProcess::readyReadStandardOutput, this, &LoginShell::readOutput);
        connect(this, &QProcess::finished, this, [this] { finish({}); });
        connect(this, &QProcess::errorOccurred, this, [this] { finish({}); }, Qt::QueuedConnection);
        setStandardInputFile(nullDevice());
        setStandardErrorFile(nullDevice());
        // Interactive too, because version managers such as nvm set themselves up in .bashrc or .zshrc.
        launch({process.value("SHELL", "/bin/sh"),
                {"-l", "-i", "-c", script},
                process,
                {},
                ProcessSpec::Isolation::Group});
    }

private:
    void readOutput()
    {
        m_output = (m_output + readAllStandardOutput()).right(4 * limits::mebibyte);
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

    void finish(const Variables &variables)
    {
        if (!m_deadline)
            return;
        m_deadline.reset();
        if (variables.isEmpty())
            qCWarning(lcProcess) << "The login shell" << program()
                                 << "failed or was too slow, so its variables are not used.";
        signalGroup(StopSignal::Kill);
        releaseGroup();
        m_done(variables);
    }

    std::function<void(const Variables &)> m_done;
    QByteArray m_output;
    TimerPtr m_deadline; ///< Set while the answer is awaited.
};

} // namespace

std::unique_ptr<QObject> askLoginShell(const Variables &process, OrphanReaper &reaper, Clock &clock,
                                       std::function<void(const Variables &)> done)
{
    return std::make_unique<LoginShell>(process, reaper, clock, std::move(done));
}

} // namespace patchbay
