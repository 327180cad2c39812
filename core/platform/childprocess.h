#pragma once

#include "core/base/message.h"
#include "core/platform/variables.h"

#include <QProcess>

namespace patchbay {

class OrphanReaper;

/// All that decides what a child process is. A sandbox can wrap one in another.
struct ProcessSpec
{
    enum class Isolation {
        None,  ///< It shares our terminal.
        Group, ///< It has no terminal, and can be stopped together with what it starts.
        Tree,  ///< The same, even for a descendant that leaves the group, as a daemon does.
    };

    QString program{};
    QStringList arguments{};
    Variables environment{};
    QString workingDirectory{};
    Isolation isolation = Isolation::None;
    QString nativeArguments{}; ///< Where a program gets one command line instead of words, this ends it, unquoted.
};

/// Runs `script` in the system's shell.
ProcessSpec shellCommand(const QString &script, const Variables &environment);
/// Whether this system's `ssh` can run a command through the connection of another, with ControlMaster.
bool canShareSshConnections();

enum class StopSignal { Terminate, Kill };

/// The one way to start a program. Destroying it kills the process.
class ChildProcess : public QProcess
{
public:
    /// With a reaper, its whole group ends when this object does, or when this process is killed.
    explicit ChildProcess(OrphanReaper *reaper = nullptr, QObject *parent = nullptr)
        : QProcess(parent)
        , m_reaper(reaper)
    {}
    ~ChildProcess() override;

    void launch(const ProcessSpec &spec);
    /// It outlives us, and has no input or output.
    static bool launchDetached(const ProcessSpec &spec);

    /// Lets it clean up first, where a program can be asked to end.
    void requestStop();

    /// These are for an isolated process, also after it has exited. Windows has nothing like Terminate.
    void signalGroup(StopSignal signal) const;
    bool isGroupAlive() const;
    /// The group has ended, and the system may give its id to another.
    void releaseGroup();

private:
    void configure(const ProcessSpec &spec);

    OrphanReaper *m_reaper;
    qint64 m_group = 0; ///< A process group's id, or a job's handle.
};

/// For a process that serves others too, and must not end with the tree of the server that happened to start it.
void leaveProcessTree();
/// For a process that is not our child.
void signalProcess(qint64 process, StopSignal signal);
/// For the exit code of a process that crashed.
Message describeCrash(int code);

} // namespace patchbay
