#include "ui/shell/statusbar.h"

#include "models/common/format.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAccessible>
#include <QAction>

namespace patchbay {

StatusBar::StatusBar(const Host &host, const QList<QAction *> &offers)
    : m_message(new Banner("toast", Banner::Strip()))
{
    auto *file = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText, Qt::ElideMiddle);
    file->setObjectName("savedTo");
    const auto showFile = [file, &host] {
        const QString &path = host.config().shortFile;
        file->setText(path.isEmpty() ? path : Format::onMachine(tr("Servers are saved in %1").arg(path), host));
    };
    connect(&host, &Host::configChanged, file, showFile);
    showFile();
    m_idle = widgetWith(row({Wide{file}}, 0, {space::page, 0, space::page, 0}));
    m_idle->setFixedHeight(metrics::controlHeight());

    for (QAction *offer : offers)
        m_message->addButton(m_offers[offer] = actionLink(offer));
    QPushButton *dismiss = iconButton("dismiss", "close", tr("Dismiss"));
    m_message->addButton(dismiss);
    setLayout(column({divider(), m_idle, m_message}, 0));

    const auto clear = [this] { present(Tone::Neutral, {}, nullptr); };
    m_lifetime.setSingleShot(true);
    m_lifetime.setInterval(std::chrono::seconds(8));
    connect(&m_lifetime, &QTimer::timeout, this, clear);
    connect(dismiss, &QPushButton::clicked, this, clear);
}

void StatusBar::confirm(const QString &message, const QAction *offer)
{
    present(Tone::Good, message, offer);
    m_lifetime.start();
}

void StatusBar::showError(const QString &message, Tone tone)
{
    present(tone, message, nullptr);
    m_lifetime.stop();
}

void StatusBar::present(Tone tone, const QString &message, const QAction *offer)
{
    for (const auto &[action, button] : m_offers.asKeyValueRange())
        button->setVisible(action == offer);
    m_idle->setVisible(message.isEmpty());
    m_message->setMessage(tone, message);
    if (message.isEmpty())
        return;
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace patchbay
