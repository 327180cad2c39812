#include "core/engine/tools/toolcache.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/secrets.h"
#include "core/config/filter/toolnames.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace patchbay {

namespace {

QString checksumOf(const QByteArray &definitions)
{
    return QString::fromLatin1(QCryptographicHash::hash(definitions, QCryptographicHash::Sha256).toHex());
}

} // namespace

ToolCache::ToolCache(const QString &ownFolder, QString server, QString key, Redactor redactor)
    : m_server(std::move(server))
    , m_file(ownFolder + "/cache/" + fileStem(m_server) + ".jsonl", 1, 2 * limits::listBytes,
             VersionedFile::Layout::HeaderLine)
    , m_key(std::move(key))
    , m_redactor(std::move(redactor))
{}

ServerSnapshot ToolCache::read(const ApprovedToolStore &approved) const
{
    Result<VersionedFile::Contents> file = m_file.read();
    logFailure(lcStorage(), "read the tool cache", file);
    if (!file || !file->isCurrent)
        return {};
    const Json &head = file->header;
    const auto discard = [this](const char *reason) {
        qCInfo(lcStorage) << "The tool cache" << m_file.path() << "is not used:" << reason;
        return ServerSnapshot();
    };
    const auto text = [&](std::string_view key) { return textOf(member(head, key)); };
    if (text("key") != m_key)
        return discard("the entry has changed.");

    const TransportKind transport = text("transport") == "stdio" ? TransportKind::Stdio
                                    : text("transport") == "sse" ? TransportKind::Sse
                                                                 : TransportKind::Http;
    const Dialect dialect{transport, member(head, "stateless") == true ? Era::Stateless : Era::Handshake};
    ServerIdentity identity{text("name"), text("version"), text("revision"), text("instructions")};
    for (const Json &capability : member(head, "capabilities"))
        identity.capabilities.append(textOf(capability));

    const auto catalog = std::make_shared<ToolCatalog>(m_server, dialect.mirrorsHeaders(), m_redactor);
    QByteArray &lines = file->body;
    // Agents and filters need the server's own words, and a weak secret may be one of them.
    if (const QString stored = QString::fromUtf8(lines); stored.contains(secretMask)) {
        lines = m_redactor.unmask(stored).toUtf8();
        if (checksumOf(lines) != text("checksum"))
            return discard("a secret in it has changed.");
    }
    QBuffer buffer(&lines);
    buffer.open(QIODevice::ReadOnly);
    while (!buffer.atEnd()) {
        const Result<Json> definition = parseJson(buffer.readLine());
        if (!definition || textOf(member(*definition, "name")).isEmpty())
            return discard("a tool is damaged.");
        catalog->add(*definition);
    }
    const QDateTime time = QDateTime::fromString(text("time"), Qt::ISODate);
    if (member(head, "tools") != catalog->list().tools.size() || !time.isValid())
        return discard("it is incomplete.");
    catalog->finish(identity.capabilities, member(head, "partial") == true, approved);
    return {dialect, identity, catalog, time};
}

Status ToolCache::write(const ServerSnapshot &snapshot) const
{

    const ServerIdentity &identity = snapshot.identity;
    const QByteArrayList definitions = snapshot.catalog->ownDefinitions();
    QByteArray lines;
    for (const QByteArray &definition : definitions)
        lines += definition + '\n';
    const Json head({{"key", m_key},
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
    const Status written = m_file.write(head, m_redactor.maskReversibly(QString::fromUtf8(lines)).toUtf8());
    logFailure(lcStorage(), "save the tool cache", written);
    return !written && written.error().kind == ErrorKind::EditRefused ? Done{} : written;
}

} // namespace patchbay
