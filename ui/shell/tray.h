#pragma once

#include "models/common/serverstore.h"
#include "ui/theme/colors.h"

#include <QMenu>
#include <QPointer>
#include <QSystemTrayIcon>
#include <QTimer>

namespace patchbay {

/// The tray icon, on a desktop that has a tray: how one host's servers are, and a switch for each.
class Tray : public QSystemTrayIcon
{
    Q_OBJECT

public:
    Tray(QAction *quit, QObject *parent);

    void follow(ServerStore &store);
    /// The text stays text, although some desktops read markup in a notification.
    void notify(const QString &title, const QString &text);
    /// Whether closing the window is to leave the program running.
    bool keepsProgramRunning() const;
    /// The checkable action behind that choice.
    QAction *keepRunningAction() const { return m_keepRunning; }

signals:
    void windowWanted();

private:
    void refresh();
    void listServers();
    void showTone(Tone tone);

    QMenu m_menu;
    QAction *m_summary;
    QAction *m_afterServers = nullptr;
    QAction *m_keepRunning = nullptr;
    QList<QAction *> m_switches;
    QPointer<ServerStore> m_store;
    std::optional<Tone> m_tone;
    QTimer m_pause;
};

} // namespace patchbay
