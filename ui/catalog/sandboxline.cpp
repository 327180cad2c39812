#include "ui/catalog/sandboxline.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

SandboxLine::SandboxLine(Host &host)
    : m_switch(new SwitchButton("catalogSandbox", tr("Run in a sandbox")))
    , m_text(paragraph(mutedLabel()))
{
    m_text->setObjectName("catalogSandboxText");
    m_switch->setChecked(true);
    setLayout(column({row({m_switch, Stretch()}), m_text}, space::tiny));
    connect(m_switch, &QAbstractButton::toggled, this, &SandboxLine::present);
    host.send(CheckSandbox{}, this, [this](const Result<SandboxReport> &report) {
        m_obstacle = report ? report->obstacle : report.error().message;
        if (!m_obstacle.isEmpty()) {
            m_switch->setChecked(false);
            m_switch->setEnabled(false);
        }
        present();
    });
}

bool SandboxLine::isOn() const
{
    return m_switch->isChecked();
}

void SandboxLine::setPolicy(const SandboxPolicy &policy)
{
    m_policy = policy;
    present();
}

void SandboxLine::present()
{
    m_text->setText(!m_obstacle.isEmpty() ? m_obstacle.toString()
                    : isOn() ? tr("Its packages are downloaded first. %1").arg(describeGrants(m_policy).toString())
                             : tr("It can use all your files and the network."));
}

} // namespace patchbay
