#pragma once

#include "app/common/sidethread.h"
#include "core/api/hostmanager.h"
#include "core/host/ssh/sshcommand.h"

namespace patchbay {

/// A Relay and its browser on a side thread, as the window sees them.
class DeskRelay final : public RelaySession
{
    Q_OBJECT

public:
    /// A browser is started with `environment`.
    DeskRelay(SideThread &thread, const Variables &environment, const SshTarget &target, const QString &link,
              QObject *parent);
    ~DeskRelay() override;

    void openLink(Browser browser) override;

private:
    struct FarSide;

    FarSide *m_farSide;
};

} // namespace patchbay
