#include "core/engine/tools/toolcache.h"

#include "core/base/limits.h"
#include "core/base/secrets.h"
#include "core/config/filter/toolnames.h"
#include "core/storage/files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace patchbay {

namespace {

constexpr int cacheFormat = 1;

QString checksumOf(const QByteArray &definitions)
{
    return QString::fromLatin1(QCryptographicHash::hash(definitions, QCryptographicHash::Sha256).toHex());
}

Json headOf(QFile &file)
{
    const Result<Json> head =
        parseJson(file.open(QIODevice::ReadOnly) ? file.readLine(limits::mebibyte) : QByteArray());
    return head ? *head : Json();
}

} // namespace

ToolCache::ToolCache(const QString &ownFolder, QString server, QString key, Redactor redactor)
    : m_server(std::move(server))
    , m_path(ownFolder + "/cache/" + fileStem(m_server) + ".jsonl")
    , m_key(std::move(key))
    , m_redactor(std::move(redactor))
{}

ServerSnapshot ToolCache::read(const ApprovedToolStore &approved) const
{
    QFile file(m_path);
    const Json head = file.size() <= 2 * limits::listBytes ? headOf(file) : Json();
    const auto text = [&](std::string_view key) { return textOf(member(head, key)); };
    if (member(head, "format") != cacheFormat || text("key") != m_key)
        return {};

    const TransportKind transport = text("transport") == "stdio" ? TransportKind::Stdio
                                    : text("transport") == "sse" ? TransportKind::Sse
                                                                 : TransportKind::Http;
    const Dialect dialect{transport, member(head, "stateless") == true ? Era::Stateless : Era::Handshake};
    ServerIdentity identity{text("name"), text("version"), text("revision"), text("instructions")};
    for (const Json &capability : member(head, "capabilities"))
        identity.capabilities.append(textOf(capability));

    const auto catalog = std::make_shared<ToolCatalog>(m_server, dialect.mirrorsHeaders(), m_redactor);
    QByteArray lines = file.readAll();
    // Agents and filters need the server's own words, and a weak secret may be one of them.
    if (const QString stored = QString::fromUtf8(lines); stored.contains(secretMask)) {
        lines = m_redactor.unmask(stored).toUtf8();
        if (checksumOf(lines) != text("checksum"))
            return {};
    }
    QBuffer buffer(&lines);
    buffer.open(QIODevice::ReadOnly);
    while (!buffer.atEnd()) {
        const Result<Json> definition = parseJson(buffer.readLine());
        if (!definition || textOf(member(*definition, "name")).isEmpty())
            return {};
        catalog->add(*definition);
    }
    const QDateTime time = QDateTime::fromString(text("time"), Qt::ISODate);
    if (member(head, "tools") != catalog->list().tools.size() || !time.isValid())
        return {};
    catalog->finish(identity.capabilities, member(head, "partial") == true, approved);
    return {dialect, identity, catalog, time};
}

Status ToolCache::write(const ServerSnapshot &snapshot) const
{
    QFile old(m_path);
    if (const Json format = member(headOf(old), "format"); format.is_number() && format > cacheFormat)
        return Done{};
    if (Status folder = makePrivateFolder(QFileInfo(m_path).path()); !folder)
        return folder;

    const ServerIdentity &identity = snapshot.identity;
    const QByteArrayList definitions = snapshot.catalog->ownDefinitions();
    QByteArray lines;
    for (const QByteArray &definition : definitions)
        lines += definition + '\n';
    const QByteArray head =
        dumpJson({{"format", cacheFormat},
                  {"key", m_key},
                  {"time", snapshot.time.toString(Qt::ISODate)},
                  {"transport", transportName(snapshot.dialect->transport)},
                  {"stateless", snapshot.dialect->era == Era::Stateless},
                  {"name", identity.name},
                  {"version", identity.version},
                  {"revision", identity.revision},
                  {"instructions", identity.instructions},
                  {"capabilities", std::vector<QString>(identity.capabilities.begin(), identity.capabilities.end())},
                  {"partial", snapshot.catalog->list().partial},
                  {"tools", definitions.size()},
                  {"checksum", checksumOf(lines)}});
    return replaceFile(m_path, head + '\n' + m_redactor.maskReversibly(QString::fromUtf8(lines)).toUtf8());
}

} // namespace patchbay
