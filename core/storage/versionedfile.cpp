#include "core/storage/versionedfile.h"

#include "core/base/logging.h"

#include <QFileInfo>

namespace patchbay {

VersionedFile::VersionedFile(QString path, int format, qsizetype maxBytes, Layout layout)
    : m_path(std::move(path))
    , m_format(format)
    , m_maxBytes(maxBytes)
    , m_layout(layout)
{}

Result<VersionedFile::Contents> VersionedFile::read() const
{
    Result<FileContent> content = readFile(m_path, m_maxBytes);
    if (!content)
        return content.error();
    return *content ? parse(std::move(**content)) : Contents();
}

Result<Json> VersionedFile::readObject() const
{
    const Result<Contents> contents = read();
    if (!contents)
        return contents.error();
    if (contents->header.is_object())
        return contents->header;
    return Error{ErrorKind::File,
                 Message::tr("%1 is not a JSON object, and is left as it is. Correct it or delete it.").arg(m_path)};
}

VersionedFile::Contents VersionedFile::parse(QByteArray bytes) const
{
    const qsizetype headerSize =
        m_layout == Layout::HeaderLine && bytes.contains('\n') ? bytes.indexOf('\n') + 1 : bytes.size();
    const QByteArrayView text = QByteArrayView(bytes).first(headerSize).trimmed();
    const Result<Json> header = text.isEmpty() ? Json::object() : parseJson(text);
    if (!header || !header->is_object()) {
        qCWarning(lcStorage) << m_path << "is damaged.";
        return {.exists = true, .header = nullptr, .body = bytes};
    }
    const Json &format = member(*header, "format");
    return {.exists = true,
            .header = *header,
            .body = bytes.remove(0, headerSize),
            .isCurrent = format == m_format,
            .isNewer = format.is_number() && format > m_format};
}

Status VersionedFile::write(Json header, const QByteArray &body) const
{
    if (QFile old(m_path); QFileInfo(m_path).isFile() && old.size() <= m_maxBytes && old.open(QIODevice::ReadOnly)) {
        if (parse(m_layout == Layout::HeaderLine ? old.readLine() : old.readAll()).isNewer)
            return newerFormatError(m_path, ErrorKind::EditRefused);
    }
    return overwrite(std::move(header), body);
}

Status VersionedFile::overwrite(Json header, const QByteArray &body) const
{
    if (Status folder = makePrivateFolder(QFileInfo(m_path).path()); !folder)
        return folder;
    header["format"] = m_format;
    const JsonLayout layout = m_layout == Layout::Object ? JsonLayout::Indented : JsonLayout::Compact;
    return replaceFile(m_path, dumpJson(header, layout) + '\n' + body);
}

Result<FileLock> VersionedFile::lock(Duration timeout, const char *suffix) const
{
    const Status folder = makePrivateFolder(QFileInfo(m_path).path());
    return folder ? FileLock::acquire(m_path + suffix, timeout) : folder.error();
}

Error newerFormatError(const QString &path, ErrorKind kind)
{
    return {kind, Message::tr("%1 was written by a newer Patchbay, and is left as it is.").arg(path)};
}

} // namespace patchbay
