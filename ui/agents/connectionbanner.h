#pragma once

#include "models/agents/connectionstore.h"
#include "ui/widgets/banner.h"

namespace patchbay {

/// What a known agent still needs before it uses Patchbay, with the button for that. Hidden once it needs nothing.
class ConnectionBanner : public Banner
{
    Q_OBJECT

public:
    explicit ConnectionBanner(ConnectionStore &store);

    /// Hidden for any other name.
    void showAgent(const QString &agent);

private:
    void refresh();

    ConnectionStore &m_store;
    QString m_agent;
    QPushButton *m_connect;
    QPushButton *m_adopt;
    QPushButton *m_checkAgain;
};

} // namespace patchbay
