#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/page.h"

namespace patchbay {

class ElidedLabel;
class ToolBrowser;

/// Every server's tools, under a heading and a switch for each toolset.
class AllToolsPage : public Page
{
    Q_OBJECT

public:
    explicit AllToolsPage(ServerStore &store);

    QWidget *content() const override;

private:
    QLineEdit *search() const override;
    void updateSummary();

    ServerStore &m_store;
    ElidedLabel *m_countLine;
    ToolBrowser *m_browser;
};

} // namespace patchbay
