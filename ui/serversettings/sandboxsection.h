#pragma once

#include "models/servers/sandboxstore.h"
#include "ui/serversettings/keygroup.h"

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace patchbay {

class SwitchButton;
class ToneLabel;

/// The sandbox's switch in a local server's settings, with the folders and hosts that the server may use.
class SandboxSection : public QWidget
{
    Q_OBJECT

public:
    explicit SandboxSection(SandboxStore &store);

    /// Hides itself for a server with a URL, or if the filter says so.
    void present(const SettingsFilter &filter);

signals:
    void rowsAdded();

private:
    /// What the lists are made from.
    struct Listed
    {
        QString server{};
        SandboxPolicy policy{};
        QStringList ungrantedFolders{};
        QStringList refusedHosts{};

        bool operator==(const Listed &) const = default;
    };

    QWidget *makeGrants();
    void switchAnyHost(bool on);
    void addHost();
    void fillLists(const Listed &listed);
    QWidget *folderRow(const QString &folder, bool isWritable);
    QWidget *ungrantedRow(const QString &folder);
    QWidget *refusedRow(const QString &host);
    QPushButton *changeButton(const QString &name, const QString &title, const QString &subject,
                              const SandboxChange &change);

    SandboxStore &m_store;
    SwitchButton *m_switch;
    SwitchButton *m_anyHost;
    QPushButton *m_reinstall;
    QPushButton *m_addFolder;
    QLineEdit *m_newHost;
    ToneLabel *m_obstacle;
    ToneLabel *m_folderRefusal;
    ToneLabel *m_hostRefusal;
    ToneLabel *m_refusal; ///< One of the three above: that beside the control which was used last.
    QBoxLayout *m_folders;
    QBoxLayout *m_hosts;
    QWidget *m_hostList = nullptr;
    QWidget *m_grants = nullptr;
    QWidgetList m_rows;
    std::optional<Listed> m_listed;
};

} // namespace patchbay
