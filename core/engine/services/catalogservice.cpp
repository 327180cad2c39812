#include "core/base/workerpool.h"
#include "core/catalog/install.h"
#include "core/catalog/runtimecheck.h"
#include "core/config/entry/entryreader.h"
#include "core/engine/catalog/registryrequest.h"
#include "core/engine/services/services.h"
#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"
#include "core/sandbox/entrysandbox.h"

#include <QDirIterator>

namespace patchbay {

namespace {

/// Turns the installation's sandbox off if this machine has none, and gives the reason.
Status dropUnsupportedSandbox(Installation &installation, const ConfigContents &contents)
{
    if (!installation.sandboxed || !installation.entry.sandbox)
        return Done{};
    if (currentSystem() == OperatingSystem::Windows) { // Nothing was promised there.
        installation.sandboxed = false;
        return Done{};
    }
    Status support = checkConfinementSupport(searchPathIn(contents.environment.inheritedByChild()));
    installation.sandboxed = bool(support);
    return support;
}

Result<EntryPreview> previewOnThisMachine(Installation installation, const ConfigContents &contents)
{
    const Status support = dropUnsupportedSandbox(installation, contents);
    Result<EntryPreview> preview = previewInstall(contents, installation);
    if (preview && !support)
        preview->problems.append(Message::tr("It is added without a sandbox. %1").arg(support.error().message));
    return preview;
}

Result<EntryChange> planOnThisMachine(Installation installation, const ConfigContents &contents)
{
    std::ignore = dropUnsupportedSandbox(installation, contents);
    Result<EntryChange> change = planInstall(contents, installation);
    if (!change)
        return change;
    const ConnectionSettings settings =
        readEntry(change->name, change->value.value_or(YamlValue()), contents.environment).connection;
    const Status folders = settings.sandbox ? checkSandboxFolders(settings) : Done{};
    return folders ? change : folders.error();
}

void previewInstallation(const EngineContext &engine, const PreviewInstall &command, JobOf<EntryPreview> &job)
{
    runInPool(&job, std::bind_front(previewOnThisMachine, command.installation, engine.config.contents()),
              job.finisher());
}

void installServer(const EngineContext &engine, const InstallServer &command, JobOf<EditReceipt> &job)
{
    engine.config.edit({.summary = Message::tr("Added %1").arg(command.installation.name)},
                       std::bind_front(planOnThisMachine, command.installation), job.finisher());
}

/// The login shell may supply the PATH, or a proxy.
void withLoginShell(const EngineContext &engine, Job &job, std::function<void()> next)
{
    engine.servers.askLoginShell();
    job.when([&engine] { return engine.config.knowsLoginShell(); }, std::move(next));
}

void checkRuntime(const EngineContext &engine, const CheckRuntime &command, JobOf<RuntimeStatus> &job)
{
    if (command.runtime.kind == Runtime::Kind::None) {
        job.finish(RuntimeStatus{.isUsable = true});
        return;
    }
    withLoginShell(engine, job, [&engine, &job, command] {
        const RuntimeCheck *check = job.own(makeTask<RuntimeCheck>(
            command.runtime, engine.config.contents().environment, engine.resources.reaper, engine.resources.clock));
        Task::connect(check, &RuntimeCheck::finished, &job,
                      [&job](const RuntimeStatus &status) { job.finish(status); });
    });
}

void askRegistry(const EngineContext &engine, Job &job, const Result<QUrl> &url, const QString &id,
                 const Callback<RegistryPage> &done)
{
    if (!url) {
        done(url.error());
        return;
    }
    if (const std::optional<Result<RegistryPage>> known =
            engine.registryCache.find(*url, engine.resources.clock.now())) {
        done(*known);
        return;
    }
    withLoginShell(engine, job, [&engine, &job, url = *url, id, done] {
        const HttpRequest get{.url = url,
                              .headers = {{"Accept", "application/json"}},
                              .network = readNetworkSettings({}, engine.config.contents().environment)};
        const RegistryRequest *request =
            job.own(makeTask<RegistryRequest>(engine.resources.http, engine.resources.clock, get, id));
        Task::connect(request, &RegistryRequest::finished, &job,
                      [&engine, url, done](const Result<RegistryPage> &page) {
                          engine.registryCache.remember(url, page, engine.resources.clock.now());
                          done(page);
                      });
    });
}

/// Settings that cannot be read may name another registry, so the official one is not asked in its place.
void withRegistry(const EngineContext &engine, Job &job, const QString &named,
                  const std::function<void(const QString &)> &next)
{
    if (!named.isEmpty()) {
        next(named);
        return;
    }
    runInPool(&job, std::bind_front(readSettings, engine.config.home()),
              [&job, next](const Result<Settings> &settings) {
                  if (!settings) {
                      job.fail(settings.error());
                      return;
                  }
                  const QString chosen = settings->get<QString>("registry_url");
                  next(chosen.isEmpty() ? QString(officialRegistry) : chosen);
              });
}

void searchRegistry(const EngineContext &engine, const SearchRegistry &command, JobOf<RegistryPage> &job)
{
    withRegistry(engine, job, command.registry, [&engine, &job, command](const QString &registry) {
        askRegistry(engine, job, registrySearchUrl(registry, command.query, command.cursor), {}, job.finisher());
    });
}

void readRegistryEntry(const EngineContext &engine, const ReadRegistryEntry &command, JobOf<CatalogEntry> &job)
{
    withRegistry(engine, job, command.registry, [&engine, &job, id = command.id](const QString &registry) {
        askRegistry(engine, job, registryEntryUrl(registry, id), id, [&job](const Result<RegistryPage> &page) {
            job.finish(page ? Result<CatalogEntry>(page->entries.first()) : page.error());
        });
    });
}

Result<FolderListing> foldersIn(const ListFolders &command, const QString &userHome)
{
    constexpr qsizetype maxNames = 5000;
    const Result<QString> folder = existingFolder(command.path, userHome);
    if (!folder)
        return folder.error();
    if (!QDir(*folder).isReadable())
        return Error{ErrorKind::File, Message::tr("You may not read the folder %1.").arg(*folder)};
    FolderListing listing{*folder};
    const QDir::Filters others = command.withFiles ? QDir::Files | QDir::Hidden : QDir::Filters();
    QDirIterator found(*folder, QDir::Dirs | QDir::NoDotAndDotDot | others);
    while (found.hasNext() && listing.folders.size() + listing.files.size() < maxNames) {
        const QFileInfo item = found.nextFileInfo();
        (item.isDir() ? listing.folders : listing.files).append(item.fileName());
    }
    listing.isCut = found.hasNext();
    listing.folders.sort(Qt::CaseInsensitive);
    listing.files.sort(Qt::CaseInsensitive);
    return listing;
}

void listFolders(const EngineContext &engine, const ListFolders &command, JobOf<FolderListing> &job)
{
    runInPool(&job, std::bind_front(foldersIn, command, engine.config.contents().environment.userHome()),
              job.finisher());
}

} // namespace

void addCatalogService(Handlers &handlers)
{
    handlers.add(previewInstallation, installServer, checkRuntime, searchRegistry, readRegistryEntry, listFolders);
}

} // namespace patchbay
