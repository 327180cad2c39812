#pragma once

#include <QString>

class QProcess;

/// The POSIX calls that child processes need.
namespace patchbay {

/// Makes the process lead a session of its own, with no terminal, so that all it starts can be signalled at once.
void startInOwnGroup(QProcess &process);

/// The same, and whatever it starts counts as part of its group even after leaving that, as a daemon does.
void startInClosedGroup(QProcess &process);

/// What /proc/PID/limits shows for the processes of all our closed groups, as a pattern for grep.
QString closedGroupPattern();

/// For a process that serves others too, and must not end with the server that happened to start it.
void leaveClosedGroup();

enum class GroupSignal { Terminate, Kill };
void signalGroup(qint64 leader, GroupSignal signal);

/// Whether any process of the group still runs.
bool isGroupAlive(qint64 leader);

QString signalName(int number);

} // namespace patchbay
