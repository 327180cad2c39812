#pragma once

#include "core/api/commands/configcommands.h"
#include "core/catalog/catalogentry.h"

/// The Host's commands for adding a server from the catalog or a registry.
namespace patchbay {

/// What InstallServer would do. If an input is at fault, the error's detail is its name.
struct PreviewInstall
{
    using Reply = EntryPreview;
    static constexpr auto wireName = "PreviewInstall";
    Installation installation;
    void serialize(auto &wire) { wire("installation", installation); }
};

/// It fails as PreviewInstall does.
struct InstallServer
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "InstallServer";
    Installation installation;
    void serialize(auto &wire) { wire("installation", installation); }
};

/// Looks where a server's command would be looked for. A runtime that is missing is a reply, not an error.
struct CheckRuntime
{
    using Reply = RuntimeStatus;
    static constexpr auto wireName = "CheckRuntime";
    Runtime runtime;
    void serialize(auto &wire) { wire("runtime", runtime); }
};

/// Used unless the setting `registry_url` or a command names another.
inline constexpr auto officialRegistry = "https://registry.modelcontextprotocol.io";

struct RegistryPage
{
    QList<CatalogEntry> entries{};
    QString nextCursor{}; ///< Empty on the last page.
    void serialize(auto &wire) { wire("entries", entries, "nextCursor", nextCursor); }
};

/// Only when the user asks for it. A registry matches the query against servers' names, and ranks nothing.
struct SearchRegistry
{
    using Reply = RegistryPage;
    static constexpr auto wireName = "SearchRegistry";
    QString query{};
    QString cursor{};
    QString registry{}; ///< Empty for the home's.
    void serialize(auto &wire) { wire("query", query, "cursor", cursor, "registry", registry); }
};

/// Its latest version. One that cannot be added is a reply too, with its refusal.
struct ReadRegistryEntry
{
    using Reply = CatalogEntry;
    static constexpr auto wireName = "ReadRegistryEntry";
    QString id;
    QString registry{}; ///< Empty for the home's.
    void serialize(auto &wire) { wire("id", id, "registry", registry); }
};

struct FolderListing
{
    QString path{};        ///< Absolute.
    QStringList folders{}; ///< The names of those in it, sorted.
    bool isCut = false;    ///< It has more.
    QStringList files{};
    void serialize(auto &wire) { wire("path", path, "folders", folders, "isCut", isCut, "files", files); }
};

/// For choosing a folder or a file on the engine's machine.
struct ListFolders
{
    using Reply = FolderListing;
    static constexpr auto wireName = "ListFolders";
    QString path = "~";
    bool withFiles = false; ///< Also lists what is hidden, since programs are often in folders such as `.local`.
    void serialize(auto &wire) { wire("path", path, "withFiles", withFiles); }
};

} // namespace patchbay
