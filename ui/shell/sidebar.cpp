#include "ui/shell/sidebar.h"

#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QShortcut>

namespace patchbay {
namespace {

constexpr QKeyCombination switchKey = Qt::CTRL | Qt::Key_H;

class SidebarButton final : public QToolButton
{
public:
    SidebarButton(QAction *action, QString icon)
        : m_icon(std::move(icon))
    {
        setObjectName(action->objectName() + "Button");
        setDefaultAction(action);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(metrics::controlHeight() + 2);
        connect(action, &QAction::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const Colors &colors = Colors::of(palette());
        const ToneColors &current = colors[Tone::Busy];
        if (isChecked() || underMouse())
            paintPanel(painter, rect(), metrics::controlRadius,
                       isChecked() ? current.fill : colors[Tone::Neutral].fill);
        const QRect inside = rect().adjusted(space::medium, 0, -space::control, 0);
        paintIcon(painter, leadingSquare(inside, metrics::iconSize), m_icon, isChecked() ? current.text : colors.muted);
        paintText(painter, inside.adjusted(metrics::iconSize + space::control + 2, 0, 0, 0), text(),
                  isChecked() ? TextStyle{fonts::strong(), current.text} : TextStyle{fonts::body(), colors.text});
        if (const QVariant note = defaultAction()->data(); note.typeId() == QMetaType::QString) {
            paintText(painter, inside.adjusted(inside.width() / 2, 0, 0, 0), note.toString(),
                      {fonts::secondary(), colors.muted, Qt::AlignRight});
        } else if (const int count = note.toInt(); count > 0) {
            const QString badge = QString::number(count);
            paintPill(painter, inside.adjusted(inside.width() - pillWidth(badge, false), 0, 0, 0), badge, {},
                      colors[Tone::Attention]);
        }
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintFocusRing(painter, rect(), metrics::controlRadius, colors);
    }

private:
    QString m_icon;
};

} // namespace

Sidebar::Sidebar(const Host &host, QMenu *hosts)
    : m_pages(column({}, space::tiny))
{
    setFixedWidth(std::max(200, 12 * fontMetrics().height()));
    setLayout(column({new HostCard(host, hosts), m_pages}, space::section,
                     {space::medium, space::section, space::medium, space::section}));
}

void Sidebar::addPage(QAction *action, const QString &icon)
{
    m_pages->addWidget(new SidebarButton(action, icon));
}

void Sidebar::addHeading(const QString &text)
{
    QLabel *heading = mutedLabel(text);
    heading->setContentsMargins(space::medium, space::medium, 0, 0);
    m_pages->addWidget(heading);
}

void Sidebar::addStretch()
{
    m_pages->addStretch();
}

void Sidebar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Colors::of(palette()).sidebar);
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
    auto *shortcut = new QShortcut(switchKey, this);
    shortcut->setWhatsThis(tr("Switch host or profile"));
    connect(shortcut, &QShortcut::activated, this, &QToolButton::showMenu);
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
        Format::plainToolTip(tr("%1\nSwitch to another host or profile (%2)")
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
