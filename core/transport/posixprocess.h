#pragma once

#include <QString>

class QProcess;

/// The POSIX calls that child processes need.
namespace patchbay {

/// Makes the process lead a session of its own, with no terminal, so that all it starts can be signalled at once.
void startInOwnGroup(QProcess &process);

enum class GroupSignal { Terminate, Kill };
void signalGroup(qint64 leader, GroupSignal signal);

/// Whether any process of the group still runs. Zombies do not count: in a container nothing may ever reap them.
bool isGroupAlive(qint64 leader);

QString signalName(int number);

} // namespace patchbay
