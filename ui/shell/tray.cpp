#include "ui/shell/tray.h"

#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSettings>

namespace patchbay {

namespace {
constexpr auto keepRunningKey = "tray/keepRunning";
}

Tray::Tray(QAction *quit, QObject *parent)
    : QSystemTrayIcon(parent)
    , m_summary(m_menu.addAction(QString()))
{
    m_summary->setEnabled(false);
    m_menu.addSeparator();
    m_afterServers = m_menu.addSeparator();
    m_menu.addAction(tr("Open Patchbay"), this, &Tray::windowWanted);
    m_keepRunning = m_menu.addAction(tr("Keep running when the window is closed"), this,
                                     [](bool on) { QSettings().setValue(keepRunningKey, on); });
    m_keepRunning->setObjectName("keepRunning");
    m_keepRunning->setCheckable(true);
    m_keepRunning->setChecked(QSettings().value(keepRunningKey).toBool());
    m_menu.addAction(quit);
    setContextMenu(&m_menu);
    showTone(Tone::Neutral);
    show();

    // Each change goes to the desktop as a message of its own.
    m_pause.setSingleShot(true);
    m_pause.setInterval(Duration(200));
    connect(&m_pause, &QTimer::timeout, this, &Tray::refresh);
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit windowWanted();
    });
}

void Tray::follow(ServerStore &store)
{
    if (m_store)
        m_store->disconnect(this);
    m_store = &store;
    const auto scheduleRefresh = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&store, &ServerStore::namesChanged, this, scheduleRefresh);
    connect(&store, &ServerStore::serverChanged, this, scheduleRefresh);
    connect(&store, &ServerStore::linkChanged, this, scheduleRefresh);
    refresh();
}

void Tray::notify(const QString &title, const QString &text)
{
    // Escaping would show as entities on the desktops that read no markup.
    showMessage(title, QString(text).replace(u'<', u'‹').replace(u'>', u'›'), Warning);
}

bool Tray::keepsProgramRunning() const
{
    return m_keepRunning->isChecked() && isSystemTrayAvailable();
}

void Tray::refresh()
{
    if (!m_store)
        return;
    const StoreSummary summary = m_store->summary();
    const bool isCutOff = m_store->host().link().blockingError().has_value();
    const QString state =
        isCutOff ? tr("Not connected") : tr("%L1 of %L2 connected").arg(summary.connected).arg(m_store->names().size());
    const QString trouble = summary.needingAttention > 0 && !isCutOff
                                ? "  ·  " + tr("%Ln need(s) attention", nullptr, int(summary.needingAttention))
                                : QString();
    const QString sentence = Format::onMachine(state, m_store->host()) + trouble;
    m_summary->setText(menuText(sentence));
    setToolTip(tr("Patchbay: %1").arg(sentence));
    showTone(isCutOff || summary.needingAttention > 0 ? Tone::Error
             : summary.connected > 0                  ? Tone::Good
                                                      : Tone::Neutral);
    listServers();
}

/// The items stay, so that an open menu does not jump.
void Tray::listServers()
{
    constexpr qsizetype maxSwitches = 200;
    const QStringList names = m_store->names().mid(0, maxSwitches);
    while (m_switches.size() > names.size())
        delete m_switches.takeLast();
    while (m_switches.size() < names.size()) {
        QAction *item = m_switches.emplaceBack(new QAction(&m_menu));
        item->setCheckable(true);
        m_menu.insertAction(m_afterServers, item);
        connect(item, &QAction::triggered, this,
                [this, item](bool on) { m_store->setEnabled(item->data().toString(), on); });
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        const ServerStatus &status = m_store->find(names[i])->status;
        m_switches[i]->setData(status.name);
        m_switches[i]->setText(menuText(status.name) + "  ·  " + Format::state(status.state));
        m_switches[i]->setChecked(status.enabled);
    }
}

/// Trouble has a shape too, for whoever cannot tell the colours apart.
void Tray::showTone(Tone tone)
{
    if (std::exchange(m_tone, tone) == tone)
        return;
    QPixmap pixmap =
        QGuiApplication::windowIcon().pixmap({64, 64}, 1, tone == Tone::Neutral ? QIcon::Disabled : QIcon::Normal);
    if (tone == Tone::Error) {
        QPainter painter(&pixmap);
        const QRect badge(28, 28, 36, 36);
        paintPanel(painter, badge, badge.width() / 2, Colors::light()[tone].text, Colors::light().page);
        painter.fillRect(badge.adjusted(15, 6, -15, -15), Colors::light().page);
        painter.fillRect(badge.adjusted(15, 25, -15, -6), Colors::light().page);
    }
    setIcon(pixmap);
}

} // namespace patchbay
