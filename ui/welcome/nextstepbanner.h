#pragma once

#include "models/agents/connectionstore.h"
#include "ui/widgets/banner.h"

namespace patchbay {

/// Once there are servers and no agent uses them, offers to connect one that was found. After that it says to restart
/// that agent, until it has connected.
class NextStepBanner : public Banner
{
    Q_OBJECT

public:
    explicit NextStepBanner(ConnectionStore &store);

    /// It belongs only on the pages that add servers.
    void setWanted(bool isWanted);

signals:
    /// There are several to choose from.
    void agentsWanted();

private:
    void refresh();

    ConnectionStore &m_store;
    QPushButton *m_connect;
    bool m_isWanted = false;
    bool m_isDismissed = false;
    bool m_hasOffered = false;
};

} // namespace patchbay
