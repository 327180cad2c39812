#include "ui/servers/serveractions.h"

#include "models/common/format.h"
#include "ui/import/importdialog.h"
#include "ui/secrets/variabledialog.h"
#include "ui/servers/removaldialog.h"
#include "ui/signin/signinactions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace patchbay {

ServerActions::ServerActions(ServerStore &store, SignInStore &signInStore, QWidget *view)
    : QObject(view)
    , add(namedAction(this, "add", tr("Add server…"), QKeySequence::New))
    , browseCatalog(namedAction(this, "browseCatalog", tr("Browse the catalog")))
    , importServers(namedAction(this, "import", tr("Import…"), Qt::CTRL | Qt::Key_I))
    , reload(namedAction(this, "reload", tr("Reload"), Qt::CTRL | Qt::Key_R))
    , undo(namedAction(this, "undo", tr("Undo"), QKeySequence::Undo))
    , redo(namedAction(this, "redo", tr("Redo")))
    , enable(namedAction(this, "enable", tr("Enable")))
    , disable(namedAction(this, "disable", tr("Disable")))
    , restart(namedAction(this, "restart", {}))
    , probe(namedAction(this, "probe", tr("Test connection"), Qt::CTRL | Qt::Key_P))
    , edit(namedAction(this, "edit", tr("Edit…"), Qt::CTRL | Qt::Key_E))
    , duplicate(namedAction(this, "duplicate", tr("Duplicate…"), Qt::CTRL | Qt::Key_D))
    , setVariables(namedAction(this, "setVariables", tr("Set key…")))
    , copyAsJson(namedAction(this, "copyAsJson", tr("Copy as JSON")))
    , copyAsYaml(namedAction(this, "copyAsYaml", tr("Copy as YAML")))
    , remove(namedAction(this, "remove", tr("Remove…"), QKeySequence::Delete))
    , signIns(new SignInActions(store, signInStore, view))
    , m_store(store)
    , m_view(view)
{
    remove->setShortcutContext(Qt::WidgetShortcut);
    view->addActions({add, importServers, reload, undo});
    connect(add, &QAction::triggered, this, [this] { openForm(ServerDialog::Purpose::Add); });
    connect(importServers, &QAction::triggered, this, [this] { openImport(nullptr); });
    connect(copyAsJson, &QAction::triggered, this, [this] { copyEntry(EntryFormat::Json); });
    connect(copyAsYaml, &QAction::triggered, this, [this] { copyEntry(EntryFormat::Yaml); });
    connect(reload, &QAction::triggered, &store, &ServerStore::reload);
    connect(undo, &QAction::triggered, &store, [&store] { store.undo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    view->addAction(redo);
    connect(redo, &QAction::triggered, &store, [&store] { store.send(RedoEdit{}); });
    connect(enable, &QAction::triggered, this, [this] { switchSelected(true); });
    connect(disable, &QAction::triggered, this, [this] { switchSelected(false); });
    connect(restart, &QAction::triggered, this, [this] { m_store.send(RestartServer{m_current}); });
    connect(edit, &QAction::triggered, this, [this] { openForm(ServerDialog::Purpose::Edit); });
    connect(duplicate, &QAction::triggered, this, [this] { openForm(ServerDialog::Purpose::Duplicate); });
    connect(setVariables, &QAction::triggered, this,
            [this] { VariableDialog::setMissing(m_store, m_store.find(m_current)->status, m_view); });
    connect(remove, &QAction::triggered, this, [this] { confirmRemoval(m_store, m_selected, m_view); });
    connect(&store, &ServerStore::patternConflict, this, &ServerActions::askAboutPatterns);
    connect(&store, &ServerStore::serverChanged, this, &ServerActions::update);
    connect(&store.host(), &Host::configChanged, this, &ServerActions::update);
    update();
}

void ServerActions::setSelection(const QString &current, const QStringList &selected)
{
    m_current = current;
    m_selected = selected.isEmpty() && !current.isEmpty() ? QStringList{current} : selected;
    signIns->setCurrentServer(current);
    update();
}

QStringList ServerActions::selectedToSwitch(bool enabled) const
{
    QStringList names = m_selected;
    names.removeIf(
        [&](const QString &name) { return !m_store.find(name) || m_store.find(name)->status.enabled == enabled; });
    return names;
}

void ServerActions::switchSelected(bool enabled)
{
    const QStringList names = selectedToSwitch(enabled);
    if (names.size() == 1)
        m_store.setEnabled(names.first(), enabled);
    else if (!names.isEmpty())
        m_store.send(SwitchServers{names, enabled});
}

void ServerActions::toggleSelected()
{
    switchSelected(enable->isEnabled());
}

void ServerActions::update()
{
    const Message &undoable = m_store.host().config().undoable;
    undo->setEnabled(!undoable.isEmpty());
    undo->setText(undoable.isEmpty() ? tr("Undo") : tr("Undo “%1”").arg(menuText(undoable.toString())));
    const Message &redoable = m_store.host().config().redoable;
    redo->setEnabled(!redoable.isEmpty());
    redo->setText(redoable.isEmpty() ? tr("Redo") : tr("Redo “%1”").arg(menuText(redoable.toString())));

    const ServerView *view = m_store.find(m_current);
    for (QAction *action : {probe, edit, duplicate, copyAsJson, copyAsYaml, remove})
        action->setEnabled(view != nullptr);
    const bool isSandboxed = view && view->status.sandbox;
    copyAsJson->setText(isSandboxed ? tr("Copy as JSON, without the sandbox") : tr("Copy as JSON"));
    copyAsYaml->setText(isSandboxed ? tr("Copy as YAML, without the sandbox") : tr("Copy as YAML"));
    setVariables->setEnabled(view && !view->status.unsetVariables.isEmpty());
    const ServerState state = view ? view->status.state : ServerState::Off;
    enable->setEnabled(!selectedToSwitch(true).isEmpty());
    disable->setEnabled(!selectedToSwitch(false).isEmpty());
    restart->setText(view && view->status.error                                       ? tr("Retry")
                     : state == ServerState::Standby || state == ServerState::Waiting ? tr("Start now")
                                                                                      : tr("Restart"));
    restart->setEnabled(state != ServerState::Off && state != ServerState::Invalid);
}

void ServerActions::applyRemedy()
{
    const ServerView *view = m_store.find(m_current);
    const Remedy remedy = view ? view->status.remedy() : Remedy::None;
    if (remedy == Remedy::SetVariables)
        setVariables->trigger();
    else if (remedy == Remedy::AllowHost)
        askAboutHost(m_current, view->status.refusedHosts.first());
    else if (remedy == Remedy::Edit && view->status.sandbox
             && view->status.error.value_or(Error()).kind == ErrorKind::CannotStart)
        emit settingsWanted();
    else if (remedy == Remedy::Edit && view->status.state == ServerState::Invalid)
        editWhereWrong();
    else if (remedy != Remedy::None)
        (remedy == Remedy::SignIn ? signIns->signIn : remedy == Remedy::Edit ? edit : restart)->trigger();
}

void ServerActions::askAboutHost(const QString &server, const QString &host)
{
    ask(m_view, tr("Allow %1 to connect to %2?").arg(server, host),
        tr("The server could send this host anything that it can read, including its keys. Allowing it restarts the server."),
        {{"allowHost", tr("Allow"), [this, server, host] { m_store.send(ChangeSandbox{server, {.allow = {host}}}); },
          Choice::Risky},
         {"keepBlocked", tr("Keep blocked"),
          [this, server, host] { m_store.send(DismissRefusedHost{server, host}); }}});
}

void ServerActions::editWhereWrong()
{
    m_store.host().send(ReadDraft{m_current}, this, [this, server = m_current](const Result<EntryDraft> &draft) {
        if (server != m_current)
            return;
        if (draft && validateDraft(*draft, {}).isEmpty())
            emit settingsWanted();
        else
            edit->trigger();
    });
}

void ServerActions::fillRowMenu(QMenu &menu) const
{
    if (m_selected.size() > 1) {
        menu.addActions({enable, disable, remove});
        return;
    }
    menu.addActions({enable->isEnabled() ? enable : disable, restart, probe});
    signIns->fillRowMenu(menu);
    menu.addSeparator();
    if (setVariables->isEnabled())
        menu.addAction(setVariables);
    menu.addActions({edit, duplicate, copyAsJson, copyAsYaml, remove});
}

void ServerActions::openForm(ServerDialog::Purpose purpose)
{
    auto *dialog = new ServerDialog(m_store.host(), purpose, m_current, m_view);
    connect(dialog, &ServerDialog::catalogWanted, browseCatalog, &QAction::trigger);
    connect(dialog, &ServerDialog::saved, this, &ServerActions::serverSaved);
    dialog->open();
}

void ServerActions::openImport(const QMimeData *dropped)
{
    auto *dialog = new ImportDialog(m_store.host(), m_view);
    connect(dialog, &ImportDialog::saved, this, &ServerActions::serverSaved);
    connect(dialog, &ImportDialog::catalogEntryWanted, this, &ServerActions::catalogEntryWanted);
    if (dropped)
        dialog->take(*dropped);
    dialog->open();
}

void ServerActions::copyEntry(EntryFormat format)
{
    m_store.exportEntry({m_current, format}, this,
                        [](const QString &text) { QGuiApplication::clipboard()->setText(text); });
}

void ServerActions::askAboutPatterns(const QString &server, const QList<FilterChange> &changes,
                                     const QStringList &patterns)
{
    const auto resolving = [this, server, changes](FilterChange::OnPattern choice) {
        QList<FilterChange> resolved = changes;
        for (FilterChange &change : resolved)
            change.onPattern = choice;
        return [this, server, resolved] { m_store.changeFilterAtOnce(server, resolved); };
    };
    const RuleSet rules(patterns);
    const int matches = int(std::ranges::count_if(m_store.find(server)->known.names,
                                                  [&](const QString &name) { return rules.firstMatch(name) >= 0; }));
    const QString quoted = patterns.join(", ");
    const bool exposing = std::ranges::count(changes, FilterChange::Action::Expose, &FilterChange::action) > 0;
    ask(m_view,
        (exposing ? tr("%1 disables %Ln tool(s) of %2", nullptr, matches)
                  : tr("%1 enables %Ln tool(s) of %2", nullptr, matches))
            .arg(quoted, server),
        exposing
            ? tr("Replace the pattern with names to keep the other tools disabled; new tools that match it will no longer be disabled. Remove the pattern to enable them all.")
            : tr("Replace the pattern with names to keep the other tools enabled; new tools that match it will no longer be enabled. Remove the pattern to disable them all."),
        {{"spellOut", tr("Replace with names"), resolving(FilterChange::OnPattern::SpellOut)},
         {"dropPattern", tr("Remove pattern"), resolving(FilterChange::OnPattern::Drop)}});
}

} // namespace patchbay
