#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/banner.h"

#include <QTimer>

class QAction;

namespace patchbay {

/// Says why the window cannot reach its engine, and offers the remedy.
class LinkBanner : public Banner
{
    Q_OBJECT

public:
    LinkBanner(ServerStore &store, QAction *editHost, QAction *copyCli);

private:
    void refresh();
    static QString describeFailure(const SshLink &ssh);

    const Host &m_host;
    const bool m_canCopyCli;
    QPushButton *m_copyCli;
    QPushButton *m_editHost;
    QPushButton *m_reconnect;
    QPushButton *m_replaceEngine;
    QTimer m_ticker;
};

} // namespace patchbay
