#pragma once

#include "core/base/clock.h"

#include <QFileSystemWatcher>

namespace patchbay {

/// Says that one of some files may have changed, once its writer has paused. The files need not exist, may be
/// symbolic links, and may be replaced by rename: QFileSystemWatcher alone would lose them in each of those cases.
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
    void onActivity();

    QStringList m_files;
    Clock &m_clock;
    QFileSystemWatcher m_watcher;
    Instant m_firstActivity;
    AlarmPtr m_pause;
};

} // namespace patchbay
