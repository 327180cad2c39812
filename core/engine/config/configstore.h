#pragma once

#include "core/api/commands/configcommands.h"
#include "core/api/values/status.h"
#include "core/config/entry/configreader.h"
#include "core/config/store/configfiles.h"
#include "core/config/store/settingsfile.h"
#include "core/engine/config/accesspolicy.h"
#include "core/engine/config/homeeditor.h"
#include "core/storage/filewatcher.h"

#include <deque>

namespace patchbay {

/// The engine's view of `config.yaml`, `.env` and `settings.json`, in their last good state, and of `agents.yaml` and
/// the endpoint's tokens. Reads and edits take turns on the worker pool, and every edit ends in a read, so a change
/// from the window is handled like one from an editor.
class ConfigStore : public QObject
{
    Q_OBJECT

public:
    ConfigStore(Home home, Environment environment, Clock &clock);

    const Home &home() const { return m_home; }

    const Config &config() const { return m_loaded.config; }
    const ConfigContents &contents() const { return m_loaded.contents; }
    const Settings &settings() const { return m_settings; }
    const AccessPolicy &access() const { return m_access; }
    ConfigStatus status() const;
    /// For reading on the worker pool.
    ConfigFiles files() const { return {m_home, m_environment, m_parsed}; }
    bool isLoaded() const { return m_hasRead; }
    /// Whether config() was read with the login shell's variables.
    bool knowsLoginShell() const { return m_knowsLoginShell; }
    bool isIdle() const { return m_operations.empty(); }

    void setLoginShell(const Variables &variables);
    /// For as long as `client` lives, its variables fill in for those that an entry names and we lack. Those that
    /// were used stay after that.
    void borrowVariables(const QObject *client, const Variables &variables);
    /// As the watcher would have it do a moment later.
    void reread();
    /// For a change of the settings or the tokens, which is not in the history. `write` runs on the worker pool.
    void writeOwnFile(std::function<Status()> write, Callback<Done> done);
    /// Unlike a read that the watcher causes, this accepts a file that has been emptied or removed.
    void reload(Callback<Done> done);
    /// `receipt` describes the edit, to be returned if it changes anything.
    void edit(const EditReceipt &receipt, EditPlanner plan, Callback<EditReceipt> done);
    void editEntries(const EditReceipt &receipt, EntriesPlanner plan, Callback<EditReceipt> done);
    /// For an edit that has a way back of its own. `work` runs on the worker pool, and says if it changed anything.
    void editOutsideHistory(const Message &summary, std::function<Result<bool>(const ConfigFiles &)> work,
                            Callback<EditReceipt> done);
    /// `plan` changes only the access or the override at `place`.
    void editAgents(const EditReceipt &receipt, const QStringList &place, AgentsPlanner plan,
                    Callback<EditReceipt> done);
    /// Undoes or redoes the edit of that id in the history, or else the next one.
    void replay(UndoDirection direction, std::optional<qint64> id, Callback<EditReceipt> done);

signals:
    /// After each read, before the callback of the operation that caused it.
    void changed();
    void becameIdle();

private:
    /// The secrets command runs again only when it changes, or on Reload: it may ask for a password.
    struct CommandRun
    {
        QString digest{};
        Result<Variables> output = Variables();
    };
    struct Loaded
    {
        bool exists = false;
        bool blank = true;
        ConfigContents contents{};
        Config config{};
        CommandRun command{};
        EntryCache entries{};
    };
    using Step = EditHistory::Step;
    using Work = std::function<Result<Step>(const HomeEditor &)>;

    struct Operation
    {
        enum class Kind { Watch, Reload, Edit, OwnFile };

        Kind kind = Kind::Watch;
        Callback<EditReceipt> done{};
        Work work{}; ///< Runs on the worker pool before the files are read.
    };

    struct Outcome
    {
        std::optional<Result<Step>> edit;
        Result<Loaded> loaded;
        Result<Settings> settings;
        QStringList profiles;
        ConfigFiles::Parsed parsed;
        AccessPolicy access;
        Message undoable;
        Message redoable;
    };

    static Result<Loaded> load(const ConfigFiles &files, const QString &allowedCommand, CommandRun command,
                               EntryCache entries);
    void enqueue(Operation operation);
    void runNext();
    void finishOperation(const Outcome &outcome);
    void adopt(const Result<Loaded> &loaded, bool acceptBlank);
    Error blankFileError() const;

    Home m_home;
    Environment m_environment;
    QHash<const QObject *, Variables> m_clientVariables;
    FileWatcher m_watcher;
    std::deque<Operation> m_operations; ///< The first one is running.
    Message m_undoable;
    Message m_redoable;
    quint64 m_revision = 0;
    Loaded m_loaded;
    ConfigFiles::Parsed m_parsed;
    AccessPolicy m_access;
    Settings m_settings;
    std::optional<Error> m_settingsError;
    QStringList m_profiles;
    std::optional<Error> m_error;
    bool m_hasRead = false;
    bool m_shellAnswered = false;
    bool m_knowsLoginShell = false;
};

} // namespace patchbay
