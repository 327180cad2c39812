#pragma once

#include "app/common/homeoptions.h"
#include "core/config/env/environment.h"
#include "core/platform/filesystem.h"

#include <QLocalServer>

namespace patchbay {

/// One window for each place that is asked for, on each display. The engine may be somebody else's, so this has a
/// socket of its own.
class SingleWindow : public QObject
{
    Q_OBJECT
public:
    /// False if there is a window already, which has then been asked to come forward. Blocks, so it comes before the
    /// window is made.
    bool claim(const HostSelection &place, const Variables &process);
    void release();

signals:
    /// The token lets a Wayland compositor give the focus to the window. It may be empty.
    void raiseRequested(const QByteArray &activationToken);

private:
    void accept();

    std::optional<FileLock> m_lock;
    QLocalServer m_server;
};

} // namespace patchbay
