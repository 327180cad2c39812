#include "core/engine/tools/servercache.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/filter/toolnames.h"
#include "core/storage/files.h"

#include <QCryptographicHash>
#include <QDir>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr auto toolsSuffix = ".jsonl";
constexpr auto extrasSuffix = ".extras.jsonl";

QString checksumOf(const QByteArray &lines)
{
    return QString::fromLatin1(QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex());
}

void logDiscarded(const VersionedFile &file, const char *reason)
{
    qCInfo(lcStorage) << "The cache" << file.path() << "is not used:" << reason;
}

/// Each line as an object, which is empty if the line is damaged.
QList<RawObject> objectsIn(const QByteArray &lines)
{
    QList<RawObject> objects;
    for (qsizetype start = 0, end = 0; start < lines.size(); start = end + 1) {
        end = lines.indexOf('\n', start);
        end = end < 0 ? lines.size() : end;
        objects.append(RawObject(RawJson::read(lines.sliced(start, end - start))));
    }
    return objects;
}

/// Projects come and go without a word.
void removeOldProjects(const QDir &folder)
{
    constexpr qsizetype filesKept = 400;
    for (const QString &old : folder.entryList({"*.jsonl"}, QDir::Files, QDir::Time).mid(filesKept))
        logFailure(lcStorage(), "remove the cache of an old project", removeFile(folder.filePath(old)));
}

} // namespace

ServerCache::ServerCache(const QString &ownFolder, QString server, const QString &project, QString key,
                         Redactor redactor)
    : m_server(std::move(server))
    , m_stem(
          ownFolder + "/cache/"
          + (project.isEmpty() ? fileStem(m_server) : "projects/" + fileStem(m_server) + u'-' + shortHash(project, 16)))
    , m_isForProject(!project.isEmpty())
    , m_key(std::move(key))
    , m_redactor(std::move(redactor))
{}

VersionedFile ServerCache::fileEndingIn(const char *suffix) const
{
    return {m_stem + suffix, 1, 2 * limits::listBytes, VersionedFile::Layout::HeaderLine};
}

std::optional<VersionedFile::Contents> ServerCache::readFile(const VersionedFile &file) const
{
    Result<VersionedFile::Contents> contents = file.read();
    logFailure(lcStorage(), "read a server's cache", contents);
    if (!contents || !contents->isCurrent)
        return std::nullopt;
    if (textOf(member(contents->header, "key")) != m_key) {
        logDiscarded(file, "the entry has changed.");
        return std::nullopt;
    }
    // Agents and filters need the server's own words, and a weak secret may be one of them.
    if (QByteArray &lines = contents->body; lines.contains(secretMask.toUtf8())) {
        lines = m_redactor.unmask(QString::fromUtf8(lines)).toUtf8();
        if (checksumOf(lines) != textOf(member(contents->header, "checksum"))) {
            logDiscarded(file, "a secret in it has changed.");
            return std::nullopt;
        }
    }
    return std::move(*contents);
}

Status ServerCache::writeFile(const VersionedFile &file, Json head, const QByteArray &lines) const
{
    head["key"] = m_key;
    head["checksum"] = checksumOf(lines);
    const Status written = file.write(
        head, m_redactor.knowsSecrets() ? m_redactor.maskReversibly(QString::fromUtf8(lines)).toUtf8() : lines);
    logFailure(lcStorage(), "save a server's cache", written);
    if (m_isForProject)
        removeOldProjects(QFileInfo(file.path()).dir());
    return !written && written.error().kind == ErrorKind::EditRefused ? Done{} : written;
}

ServerSnapshot ServerCache::read(const ApprovedToolStore &approved) const
{
    const VersionedFile file = fileEndingIn(toolsSuffix);
    const std::optional<VersionedFile::Contents> contents = readFile(file);
    if (!contents)
        return {};
    const Json &head = contents->header;
    const auto text = [&](std::string_view key) { return textOf(member(head, key)); };
    const TransportKind transport = text("transport") == "stdio" ? TransportKind::Stdio
                                    : text("transport") == "sse" ? TransportKind::Sse
                                                                 : TransportKind::Http;
    const Dialect dialect{transport, member(head, "stateless") == true ? Era::Stateless : Era::Handshake};
    ServerIdentity identity{.name = text("name"),
                            .version = text("version"),
                            .revision = text("revision"),
                            .instructions = text("instructions"),
                            .description = text("description")};
    for (const Json &capability : member(head, "capabilities"))
        identity.capabilities.append(textOf(capability));

    const auto catalog = std::make_shared<ToolCatalog>(m_server, dialect.mirrorsHeaders(), m_redactor);
    for (const RawObject &definition : objectsIn(contents->body)) {
        if (!definition["name"].toString().isEmpty())
            catalog->add(definition);
    }
    const QDateTime time = QDateTime::fromString(text("time"), Qt::ISODate);
    if (member(head, "tools") != catalog->list().tools.size() || !time.isValid()) {
        logDiscarded(file, "it is damaged or incomplete.");
        return {};
    }
    catalog->finish(identity.capabilities, member(head, "partial") == true, approved);
    return {dialect, identity, catalog, time, readExtras()};
}

ServerExtras ServerCache::readExtras() const
{
    const VersionedFile file = fileEndingIn(extrasSuffix);
    const std::optional<VersionedFile::Contents> contents = readFile(file);
    if (!contents)
        return {};
    if (checksumOf(contents->body) != textOf(member(contents->header, "checksum"))) {
        logDiscarded(file, "it is damaged or incomplete.");
        return {};
    }
    const RawObject body(RawJson::read(contents->body));
    ServerExtras extras{.instructions = body["instructions"].toString(), .asksForRoots = body["asksForRoots"].isTrue()};
    for (const ListKind &kind : ListKind::others()) {
        if (!body.contains(kind.field))
            continue;
        QList<ListItem> &items = extras.lists[kind];
        for (const RawJson &item : body[kind.field].items())
            items.append({item[kind.key].toString(), item.toByteArray()});
    }
    return extras;
}

Status ServerCache::writeTools(const ServerSnapshot &snapshot) const
{
    const ServerIdentity &identity = snapshot.identity;
    const QByteArrayList definitions = snapshot.catalog->ownDefinitions();
    const Json head({{"key", m_key},
                     {"time", snapshot.time.toString(Qt::ISODate)},
                     {"transport", transportName(snapshot.dialect->transport)},
                     {"stateless", snapshot.dialect->era == Era::Stateless},
                     {"name", identity.name},
                     {"version", identity.version},
                     {"revision", identity.revision},
                     {"instructions", identity.instructions},
                     {"description", identity.description},
                     {"capabilities", std::vector<QString>(identity.capabilities.begin(), identity.capabilities.end())},
                     {"partial", snapshot.catalog->list().partial},
                     {"tools", definitions.size()}});
    return writeFile(fileEndingIn(toolsSuffix), head, (definitions + QByteArrayList{{}}).join('\n'));
}

Status ServerCache::writeExtras(const ServerExtras &extras) const
{
    RawObject body = RawObject::of({{"instructions", extras.instructions}, {"asksForRoots", extras.asksForRoots}});
    for (const auto &[kind, items] : extras.lists)
        body.set(kind.field, arrayOf(items));
    return writeFile(fileEndingIn(extrasSuffix), Json::object(), body.toRaw().toByteArray() + '\n');
}

} // namespace patchbay
