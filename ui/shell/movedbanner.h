#pragma once

#include "models/agents/connectionstore.h"
#include "ui/widgets/banner.h"

namespace patchbay {

/// After Patchbay has been moved, offers to write its new path wherever it wrote the old one.
class MovedBanner : public Banner
{
    Q_OBJECT

public:
    explicit MovedBanner(ConnectionStore &store);

private:
    void refresh();
    void repair();

    ConnectionStore &m_store;
    bool m_isDismissed = false;
};

} // namespace patchbay
