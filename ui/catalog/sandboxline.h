#pragma once

#include "core/api/host.h"

#include <QWidget>

class QLabel;

namespace patchbay {

class SwitchButton;

/// The switch for a catalog entry that is known to work in a sandbox. It is on where the machine supports one.
class SandboxLine : public QWidget
{
    Q_OBJECT

public:
    explicit SandboxLine(Host &host);

    bool isOn() const;
    void setPolicy(const SandboxPolicy &policy);

private:
    void present();

    SwitchButton *m_switch;
    QLabel *m_text;
    SandboxPolicy m_policy;
    Message m_obstacle;
};

} // namespace patchbay
