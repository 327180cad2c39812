#pragma once

#include "core/base/clock.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace patchbay {

/// Says that one of some files may have changed, once its writer has paused. The files need not exist, may be
/// symbolic links, and may be replaced by rename: QFileSystemWatcher alone would lose them in each of those cases.
/// They are also polled, for what the system does not report: a swapped link to a folder, a network file system, or
/// any change at all once the user has run out of inotify watches.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    FileWatcher(QStringList files, Clock &clock);

    void setFiles(QStringList files);

signals:
    void changed();

private:
    void watchCurrentPaths();
    QByteArrayList currentStamps() const;
    void compareStamps();
    void onActivity();

    QStringList m_files;
    Clock &m_clock;
    QFileSystemWatcher m_watcher;
    QTimer m_poll;
    QByteArrayList m_stamps;
    Instant m_firstActivity;
    TimerPtr m_pause;
};

} // namespace patchbay
