#include "ui/shell/sidebar.h"

#include "models/common/format.h"
#include "ui/shell/hostcard.h"
#include "ui/theme/painting.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace patchbay {
namespace {

class SidebarButton final : public QToolButton
{
public:
    SidebarButton(QAction *action, QString icon)
        : m_icon(std::move(icon))
    {
        setObjectName(action->objectName() + "Button");
        setDefaultAction(action);
        setPopupMode(InstantPopup);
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

Sidebar::Sidebar(const Host &host, QMenu *hosts, QMenu *menu)
    : m_pages(column({}, space::tiny))
{
    auto *file = new ElidedLabel(fonts::fixed(), QPalette::WindowText, Qt::ElideMiddle);
    file->setText(host.config().shortFile);
    connect(&host, &Host::configChanged, file, [file, &host] { file->setText(host.config().shortFile); });
    auto *caption = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText, Qt::ElideMiddle);
    caption->setText(Wording::onMachine(tr("Config"), host));

    setFixedWidth(std::max(200, 12 * fontMetrics().height()));
    auto *showMenu = new QAction(tr("Menu"), this);
    showMenu->setObjectName("menu");
    auto *menuButton = new SidebarButton(showMenu, "menu");
    menuButton->setMenu(menu);
    setLayout(column({new HostCard(host, hosts), m_pages, Stretch(), menuButton,
                      column({caption, file}, 2, {space::medium, 0, 0, 0})},
                     space::section, {space::medium, space::section, space::medium, space::section}));
}

void Sidebar::addPage(QAction *action, const QString &icon)
{
    m_pages->addWidget(new SidebarButton(action, icon));
}

void Sidebar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Colors::of(palette()).sidebar);
}

} // namespace patchbay
