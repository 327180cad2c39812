#include "ui/shell/hostcard.h"

#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QPainter>
#include <QShortcut>

namespace patchbay {

namespace {
constexpr QKeyCombination switchKey = Qt::CTRL | Qt::Key_H;
}

HostCard::HostCard(const Host &host, QMenu *hosts)
    : m_host(host)
    , m_machine(new ElidedLabel(fonts::strong(), QPalette::WindowText, Qt::ElideMiddle))
    , m_profile(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_engine(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
{
    setObjectName("hostCard");
    m_engine->setObjectName("engineLink");
    setMenu(hosts);
    setPopupMode(InstantPopup);
    // A button's own shortcut would go on using the button after its menu has closed the host.
    connect(new QShortcut(switchKey, this), &QShortcut::activated, this, &QToolButton::showMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(column({m_machine, m_profile, m_engine}, 2,
                     {space::medium, space::control, space::medium + metrics::iconSize, space::control}));
    for (QWidget *label : {m_machine, m_profile, m_engine})
        label->setAttribute(Qt::WA_TransparentForMouseEvents);

    connect(&host, &Host::configChanged, this, &HostCard::refresh);
    connect(&host, &Host::linkChanged, this, &HostCard::refresh);
    refresh();
}

void HostCard::refresh()
{
    const EngineLink &link = m_host.link();
    m_machine->setText(link.ssh.destination.isEmpty() ? tr("This computer") : link.ssh.destination);
    m_profile->setText(link.ssh.isConnecting ? tr("Connecting…")
                       : link.ssh.failure    ? tr("Not connected")
                                             : tr("Profile: %1").arg(m_host.config().profile));
    m_engine->setText(tr("Engine: %1").arg(link.program.section(u' ', -1)));
    m_engine->setVisible(link.kind == EngineLink::Kind::Attached);
    setAccessibleName(tr("Host: %1. %2").arg(m_machine->text(), m_profile->text()));
    setToolTip(
        Wording::plainToolTip(tr("%1\nSwitch to another host or profile (%2)")
                                  .arg(m_machine->text(), QKeySequence(switchKey).toString(QKeySequence::NativeText))));
    updateGeometry();
}

QSize HostCard::sizeHint() const
{
    return {0, layout()->sizeHint().height()};
}

void HostCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const bool isRemote = !m_host.link().ssh.destination.isEmpty();
    paintPanel(painter, rect(), metrics::panelRadius, isRemote ? colors[Tone::Busy].fill : colors.control,
               isRemote       ? colors.accent
               : underMouse() ? colors.outline
                              : colors.line);
    paintIcon(painter,
              leadingSquare(rect().adjusted(width() - space::control - metrics::iconSize, 0, 0, 0), metrics::iconSize),
              "chevron-down", colors.muted);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintFocusRing(painter, rect(), metrics::panelRadius, colors);
}

} // namespace patchbay
