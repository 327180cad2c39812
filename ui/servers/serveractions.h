#pragma once

#include "models/common/serverstore.h"
#include "ui/form/serverdialog.h"

class QAction;
class QMenu;
class QMimeData;

namespace patchbay {

class SignInActions;
class SignInStore;

/// The commands on servers, each as one action that menus, buttons and shortcuts share. Enable, Disable and Remove
/// apply to the selected servers, and most others to the current one.
class ServerActions : public QObject
{
    Q_OBJECT

public:
    /// `view` is the parent of their dialogs.
    ServerActions(ServerStore &store, SignInStore &signInStore, QWidget *view);

    void setSelection(const QString &current, const QStringList &selected);
    /// Disables the selected servers if all are enabled, and otherwise enables them.
    void toggleSelected();
    /// Retry, Edit, Sign in or Set key, whichever suits the current server's failure.
    void applyRemedy();
    /// Opens the form if one of its fields is wrong, and otherwise the Settings tab, which has the other keys.
    void editWhereWrong();
    void fillRowMenu(QMenu &menu) const;

    /// It starts from `dropped`, if that is not null.
    void openImport(const QMimeData *dropped);

    QAction *const add;
    QAction *const browseCatalog;
    QAction *const importServers;
    QAction *const reload;
    QAction *const undo;
    QAction *const redo;
    QAction *const enable;
    QAction *const disable;
    QAction *const restart;
    QAction *const probe; ///< The detail pane carries this one out.
    QAction *const edit;
    QAction *const duplicate;
    QAction *const setVariables;
    QAction *const copyAsJson;
    QAction *const copyAsYaml;
    QAction *const remove;
    SignInActions *const signIns;

signals:
    void settingsWanted();
    void catalogEntryWanted(const QString &idOrTitle);
    void serverSaved(const QString &name, const patchbay::EditReceipt &receipt);

private:
    void update();
    /// Those of the selected servers that are not yet in that state.
    QStringList selectedToSwitch(bool enabled) const;
    void switchSelected(bool enabled);
    void openForm(ServerDialog::Purpose purpose);
    void copyEntry(EntryFormat format);
    void askAboutHost(const QString &server, const QString &host);
    void askAboutPatterns(const QString &server, const QList<FilterChange> &changes, const QStringList &patterns);

    ServerStore &m_store;
    QWidget *m_view;
    QString m_current;
    QStringList m_selected; ///< The current one, if no row is selected.
};

} // namespace patchbay
