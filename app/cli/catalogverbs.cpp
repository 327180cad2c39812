#include "app/cli/console.h"
#include "app/cli/terminalinput.h"
#include "app/cli/verbs.h"
#include "core/base/text.h"
#include "core/catalog/addedservers.h"
#include "core/catalog/builtincatalog.h"
#include "core/catalog/serverjson.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

/// Empty for the home's.
QString registryOf(const Invocation &run)
{
    const QString registry = run.options().value("registry");
    return registry == "default" ? QString() : registry;
}

/// Such as from a script's unset variable, which must not lead to another registry.
bool refusesEmptyRegistry(Invocation &run)
{
    const bool isEmpty = run.options().isSet("registry") && run.options().value("registry").trimmed().isEmpty();
    if (isEmpty)
        run.fail({ErrorKind::BadInput, Message::tr("--registry takes a URL, or “default”.")});
    return isEmpty;
}

Json catalogEntryJson(const CatalogEntry &entry)
{
    Json inputs = Json::array();
    for (const CatalogInput &input : entry.inputs) {
        inputs.push_back({{"name", input.name},
                          {"required", input.needsValue()},
                          {"secret", input.kind == CatalogInput::Kind::Secret},
                          {"description", input.help.english.isEmpty() ? input.label.english : input.help.english},
                          {"default", input.defaultValue.isEmpty() ? Json() : Json(input.defaultValue)}});
    }
    return {{"id", entry.id},
            {"title", entry.title},
            {"description", entry.description.english},
            {"inputs", inputs},
            {"publisher", entry.publisher},
            {"runtime", entry.isHosted() ? Json() : Json(entry.runtime.title())},
            {"reviewed", !entry.isUnreviewed},
            {"deprecated", entry.isDeprecated},
            {"refusal", entry.refusal.isEmpty() ? Json() : Json(entry.refusal.toEnglish())}};
}

QString catalogEntryNeeds(const CatalogEntry &entry)
{
    if (!entry.refusal.isEmpty())
        return Invocation::tr("cannot be added");
    QStringList needs{entry.isDeprecated ? Invocation::tr("(deprecated)") : QString(), entry.runtime.title(),
                      entry.signsIn ? Invocation::tr("sign-in") : QString()};
    for (const CatalogInput &input : entry.inputs)
        needs.append(input.needsValue() ? input.name : QString());
    needs.removeAll(QString());
    return needs.isEmpty() ? "-" : needs.join(", ");
}

/// `failure` is what kept the rest from being read.
void printCatalog(Invocation &run, const QList<CatalogEntry> &found, qsizetype limit, bool hasMore,
                  const std::optional<Error> &failure = {})
{
    const QList<CatalogEntry> entries = found.mid(0, limit);
    hasMore |= found.size() > limit;
    Json servers = Json::array();
    QList<QStringList> table{{Invocation::tr("ID"), Invocation::tr("NEEDS"), Invocation::tr("DESCRIPTION")}};
    for (const CatalogEntry &entry : entries) {
        servers.push_back(catalogEntryJson(entry));
        table.append({entry.id, catalogEntryNeeds(entry),
                      entry.refusal.isEmpty() ? entry.description.english : entry.refusal.toString()});
    }
    const bool isRegistry = run.options().isSet("registry");
    if (run.wantsJson())
        console::printJson(Json{
            {"servers", servers}, {"more", hasMore}, {"error", failure ? Json(failure->message.toEnglish()) : Json()}});
    else if (!entries.isEmpty())
        console::printTable(table);
    else
        console::print(isRegistry
                           ? Invocation::tr("No matching server names. A registry searches names only.")
                           : Invocation::tr("Nothing matches. To search the MCP Registry, add --registry default."));
    if (isRegistry && !entries.isEmpty())
        console::note(Invocation::tr(
            "These are unreviewed: anyone can publish to a registry. The part before the slash is the publisher."));
    if (failure) {
        run.fail({ErrorKind::Http, Message::tr("The list is incomplete. %1").arg(failure->message)});
        return;
    }
    if (hasMore && !run.wantsJson())
        console::note(Invocation::tr("There are more results. Narrow the query, or raise --limit."));
    run.finish();
}

void readRegistryPages(Invocation &run, const SearchRegistry &search, qsizetype limit, const QList<CatalogEntry> &found,
                       int pagesLeft)
{
    run.host().send(search, &run, [&run, search, limit, found, pagesLeft](const Result<RegistryPage> &reply) {
        if (!reply) {
            if (found.isEmpty())
                run.fail(reply.error());
            else
                printCatalog(run, found, limit, true, reply.error());
            return;
        }
        const RegistryPage &page = *reply;
        const QList<CatalogEntry> entries = found + page.entries;
        if (page.nextCursor.isEmpty() || entries.size() >= limit || pagesLeft == 1)
            printCatalog(run, entries, limit, !page.nextCursor.isEmpty());
        else
            readRegistryPages(run, {search.query, page.nextCursor, search.registry}, limit, entries, pagesLeft - 1);
    });
}

/// Asks for what is missing, shows the entry, and adds it.
class Install : public QObject
{
public:
    Install(Invocation &run, const CatalogEntry &entry)
        : QObject(&run)
        , m_run(run)
        , m_installation{entry, run.options().isSet("name") ? run.options().value("name") : entry.name}
        , m_input(new InputLines(this))
    {
        connect(m_input, &InputLines::lineRead, this, [this](const QString &line) {
            m_hiddenTyping.reset();
            std::exchange(m_onLine, {})(line);
        });
        connect(m_input, &InputLines::ended, this, [this] {
            m_hiddenTyping.reset();
            m_run.fail({ErrorKind::BadInput, Message::tr("The input ended, so nothing was added.")});
        });
    }

    void start()
    {
        m_installation.sandboxed = !m_run.options().isSet("no-sandbox");
        for (const QString &assignment : m_run.options().values("set")) {
            if (assignment.indexOf(u'=') < 1) {
                m_run.fail({ErrorKind::BadInput, Message::tr("--set takes INPUT=VALUE.")});
                return;
            }
            setValue(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
        }
        m_addedAs = AddedServers::of(m_run.host()).nameOf(entry());
        if (m_addedAs.isEmpty() || m_run.options().isSet("name") || m_run.options().isSet("set"))
            askForMissing();
        else
            finishAsAdded(m_addedAs);
    }

private:
    const CatalogEntry &entry() const { return m_installation.entry; }

    static Json reportOf(const QString &name, const EntryPreview &preview, const std::vector<QString> &notes)
    {
        return {{"changed", false},
                {"name", name},
                {"target", preview.target},
                {"sandboxed", preview.sandbox.has_value()},
                {"variables", std::vector<QString>(preview.variables.begin(), preview.variables.end())},
                {"notes", notes}};
    }

    void finishAsAdded(const QString &name)
    {
        const ServerStatus *server = m_run.host().server(name);
        QStringList notes{
            Invocation::tr("This server is already added, as %1. To add it again under another name, use --name.")
                .arg(name)};
        if (server && !server->enabled)
            notes.append(Invocation::tr("That server is disabled. To use it, run: patchbay-cli enable %1").arg(name));
        m_run.finishWith(
            reportOf(name, server ? EntryPreview{.target = server->target, .sandbox = server->sandbox} : EntryPreview(),
                     {notes.begin(), notes.end()}),
            notes.join(u'\n'));
    }

    void setValue(const QString &name, QString value)
    {
        const auto input = std::ranges::find(entry().inputs, name, &CatalogInput::name);
        // Only here is it known what a relative path is relative to.
        if (input != entry().inputs.end() && input->kind == CatalogInput::Kind::Folder && !m_run.isRemote()
            && !value.isEmpty() && !value.startsWith(u'~') && !value.startsWith(u'$'))
            value = QDir().absoluteFilePath(value);
        m_installation.values.append({name, value});
    }

    void askForMissing()
    {
        QList<CatalogInput> missing = entry().inputs;
        missing.removeIf([this](const CatalogInput &input) {
            return !input.needsValue()
                   || std::ranges::count(m_installation.values, input.name, &std::pair<QString, QString>::first) > 0;
        });
        if (missing.isEmpty()) {
            preview();
        } else if (isInputATerminal()) {
            askFor(missing.first());
        } else {
            QStringList options;
            for (const CatalogInput &input : std::as_const(missing))
                options.append("--set " + input.name + "=…");
            m_run.fail({ErrorKind::BadInput,
                        Message::tr("%1 needs more values. Run this in a terminal to be asked for them, or add: %2")
                            .arg(entry().id)
                            .arg(options.join(u' '))});
        }
    }

    void askFor(const CatalogInput &input)
    {
        const bool isSecret = input.kind == CatalogInput::Kind::Secret;
        m_hiddenTyping = isSecret ? hideTyping() : nullptr;
        if (isSecret && !m_hiddenTyping) {
            m_run.fail({ErrorKind::File, Message::tr("This terminal cannot hide what you type. Use --set instead.")});
            return;
        }
        for (const QString &line : {input.help.english, input.link}) {
            if (!line.isEmpty())
                console::note(line);
        }
        console::note((isSecret ? Invocation::tr("%1 (not shown):") : "%1:").arg(input.label.english));
        m_onLine = [this, name = input.name](const QString &line) {
            setValue(name, line.trimmed());
            askForMissing();
        };
        m_input->readLine();
    }

    /// The detail only names the input, as the message does.
    void fail(const Error &error) { m_run.fail({error.kind, error.message}); }

    void preview()
    {
        m_run.host().send(PreviewInstall{m_installation}, this, [this](const Result<EntryPreview> &preview) {
            if (!preview) {
                fail(preview.error());
                return;
            }
            if (!preview->sameAs.isEmpty()) {
                finishAsAdded(preview->sameAs);
                return;
            }
            m_run.then(CheckRuntime{entry().runtime}, [this, preview = *preview](const RuntimeStatus &runtime) {
                show(preview, runtime);
                confirm();
            });
        });
    }

    void show(const EntryPreview &preview, const RuntimeStatus &runtime)
    {
        QList<Message> notes = entry().notes + preview.problems;
        if (entry().isUnreviewed)
            notes.prepend(unreviewedNote(entry()));
        if (!m_addedAs.isEmpty())
            notes.append(Message::tr("This server is already added, as %1.").arg(m_addedAs));
        if (!runtime.isUsable)
            notes.append(runtime.summary);
        std::vector<QString> lines;
        for (const Message &note : std::as_const(notes))
            lines.push_back(note.toString());
        m_report = reportOf(m_installation.name, preview, lines);

        // Before a question the user must see the entry, also if stdout is for a program.
        const auto say = [this](const QString &line) {
            if (!m_run.wantsJson())
                console::print(line);
            else if (asksFirst())
                console::note(line);
        };
        say(m_installation.name + ": " + preview.target + "\n+" + QString(preview.yaml).replace(u'\n', "\n+"));
        if (preview.sandbox)
            say("  " + describeSandbox(*preview.sandbox).toString());
        if (!preview.variables.isEmpty())
            say(Invocation::tr("  Sets in .env: %1").arg(preview.variables.join(", ")));
        for (const QString &line : lines)
            say("  " + line);
    }

    bool asksFirst() const { return entry().isUnreviewed && isInputATerminal() && !m_run.options().isSet("dry-run"); }

    void confirm()
    {
        const auto proceed = [this](bool yes) {
            if (yes)
                add();
            else
                m_run.finishWith(m_report, Invocation::tr("Nothing was added."));
        };
        if (asksFirst())
            askYesOrNo(Invocation::tr("Add this server?"), this, proceed);
        else
            proceed(!m_run.options().isSet("dry-run"));
    }

    void add()
    {
        m_run.host().send(InstallServer{m_installation}, this, [this](const Result<EditReceipt> &receipt) {
            if (!receipt) {
                fail(receipt.error());
                return;
            }
            m_report["changed"] = receipt->changed;
            if (m_run.wantsJson())
                console::printJson(m_report);
            else
                m_run.print(*receipt);
            if (entry().signsIn)
                m_run.printSignInHint(m_installation.name);
            m_run.finish();
        });
    }

    Invocation &m_run;
    Installation m_installation;
    InputLines *m_input;
    std::function<void(const QString &)> m_onLine;
    std::unique_ptr<QObject> m_hiddenTyping;
    QString m_addedAs;
    Json m_report;
};

Error unknownCatalogEntry(const QString &id)
{
    if (id.contains(u'/'))
        return {ErrorKind::UnknownName,
                Message::tr("“%1” is not in the catalog. For a server from the MCP Registry, add --registry default.")
                    .arg(id)};
    QStringList ids;
    for (const CatalogEntry &entry : builtInCatalog())
        ids.append(entry.id);
    const QString nearest = nearMiss(id, ids);
    const Message cause = nearest.isEmpty() ? Message::tr("“%1” is not in the catalog. See “patchbay-cli catalog”.")
                                            : Message::tr("“%1” is not in the catalog. Did you mean “%2”?");
    return {ErrorKind::UnknownName, cause.arg(id).arg(nearest)};
}

} // namespace

void catalog(Invocation &run)
{
    constexpr qsizetype defaultLimit = 100;
    constexpr int maxPages = 40;
    const qsizetype limit = run.options().isSet("limit") ? run.options().value("limit").toInt() : defaultLimit;
    const QString query = run.operands().join(u' ');
    if (refusesEmptyRegistry(run))
        return;
    if (limit < 1 || limit > 1000)
        run.fail({ErrorKind::BadInput, Message::tr("--limit takes a number from 1 to 1000.")});
    else if (run.options().isSet("registry"))
        readRegistryPages(run, {query, {}, registryOf(run)}, limit, {}, maxPages);
    else
        printCatalog(run, searchCatalog(query), limit, false);
}

void install(Invocation &run)
{
    if (refusesEmptyRegistry(run))
        return;
    const QString id = run.operands().first();
    const auto start = [&run](const CatalogEntry &entry) { (new Install(run, entry))->start(); };
    if (run.options().isSet("registry"))
        run.then(ReadRegistryEntry{id, registryOf(run)}, start);
    else if (const CatalogEntry *entry = builtInEntry(id))
        start(*entry);
    else
        run.fail(unknownCatalogEntry(id));
}

} // namespace patchbay::verbs
