#include "core/catalog/runtimecheck.h"

#include "core/base/workerpool.h"
#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace patchbay {

namespace {

struct RuntimeFacts
{
    QString launcher;  ///< What entries run.
    QString versioned; ///< What knows the runtime's version.
    Message advice;
    QString link;
};

RuntimeFacts factsOf(Runtime::Kind kind)
{
    if (kind == Runtime::Kind::Node)
        return {"npx", "node", Message::tr("Get it, with npm, from nodejs.org or with a version manager such as nvm."),
                "https://nodejs.org/en/download"};
    if (kind == Runtime::Kind::Uv)
        return {"uvx", "uvx", Message::tr("Get it with “pipx install uv”, or from docs.astral.sh."),
                "https://docs.astral.sh/uv/getting-started/installation/"};
    return {"docker", "docker",
            currentSystem() == OperatingSystem::Windows
                ? Message::tr("Get Docker Desktop, from docs.docker.com.")
                : Message::tr("Get it from your distribution, or from docs.docker.com."),
            "https://docs.docker.com/get-started/get-docker/"};
}

} // namespace

RuntimeCheck::RuntimeCheck(Runtime runtime, const Environment &environment, OrphanReaper &reaper, Clock &clock)
    : m_runtime(std::move(runtime))
    , m_process(&reaper)
{
    constexpr std::chrono::seconds timeout(5);
    m_deadline = clock.after(timeout, [this, timeout] {
        finish({.summary = Message::tr("%1 did not give its version within %2 s.")
                               .arg(m_runtime.title())
                               .arg(secondsText(timeout))});
    });
    const RuntimeFacts facts = factsOf(m_runtime.kind);
    const Variables variables = environment.inheritedByChild(facts.launcher);
    QStringList folders = searchPathIn(variables);
    if (m_runtime.kind == Runtime::Kind::Node)
        folders += nodeFolders(environment.homeFolder, environment.userHome());
    runInPool(
        this,
        [facts, folders] {
            const Result<QString> launcher = findProgram(facts.launcher, {}, folders);
            return launcher ? findProgram(facts.versioned, {}, folders) : launcher;
        },
        [this, variables, facts](const Result<QString> &program) {
            if (program)
                askForVersion(*program, variables);
            else
                fail(Message::tr("It needs %1, and “%2” was not found.").arg(m_runtime.title()).arg(facts.launcher));
        });
}

void RuntimeCheck::stop()
{
    m_deadline.reset();
    m_process.signalGroup(StopSignal::Kill);
}

void RuntimeCheck::askForVersion(const QString &program, const Variables &variables)
{
    if (!m_deadline)
        return;
    connect(&m_process, &QProcess::readyReadStandardOutput, this,
            [this] { m_output = (m_output + m_process.readAllStandardOutput()).left(limits::kibibyte); });
    connect(&m_process, &QProcess::finished, this,
            [this](int code) { judge(code == 0 ? QString::fromUtf8(m_output) : QString()); });
    connect(&m_process, &QProcess::errorOccurred, this, [this] { judge({}); }, Qt::QueuedConnection);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.launch({program, {"--version"}, variables, {}, ProcessSpec::Isolation::Group});
}

void RuntimeCheck::judge(const QString &output)
{
    static const QRegularExpression number(R"(\d+(\.\d+)+)");
    const QString version = number.match(output).captured();
    const QString title = m_runtime.title();
    if (version.isEmpty())
        fail(Message::tr("%1 was found, but does not run.").arg(title));
    else if (QVersionNumber::fromString(version) < QVersionNumber::fromString(m_runtime.minVersion))
        fail(Message::tr("It needs %1 %2 or later, and %3 is installed.")
                 .arg(title)
                 .arg(m_runtime.minVersion)
                 .arg(version),
             version);
    else
        finish({true, version, Message::tr("%1 %2 is installed").arg(title).arg(version)});
}

void RuntimeCheck::fail(const Message &problem, const QString &version)
{
    const RuntimeFacts facts = factsOf(m_runtime.kind);
    finish({false, version, Message::tr("%1 %2").arg(problem).arg(facts.advice), facts.link});
}

void RuntimeCheck::finish(const RuntimeStatus &status)
{
    if (!m_deadline)
        return;
    stop();
    emit finished(status);
}

} // namespace patchbay
