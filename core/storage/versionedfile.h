#pragma once

#include "core/base/json.h"
#include "core/storage/files.h"

#include <nlohmann/json.hpp>

namespace patchbay {

/// One of Patchbay's own JSON files. It carries the number of its format, is private, and is replaced atomically. Every
/// call blocks.
class VersionedFile
{
public:
    enum class Layout {
        Object,     ///< The file is one JSON object.
        HeaderLine, ///< Its first line is one, and a body of any kind follows.
    };

    struct Contents
    {
        bool exists = false;
        Json header = Json::object(); ///< Empty if the file is missing or blank, and null if it is damaged.
        QByteArray body{};
        bool isCurrent = false; ///< It is of the format that we write.
        bool isNewer = false;
    };

    VersionedFile(QString path, int format, qsizetype maxBytes, Layout layout = Layout::Object);

    const QString &path() const { return m_path; }
    Result<Contents> read() const;
    /// The header alone. A damaged file is an error.
    Result<Json> readObject() const;
    /// Fails with EditRefused if the file is of a newer format.
    Status write(Json header, const QByteArray &body = {}) const;
    /// Whatever the file's format is.
    Status overwrite(Json header, const QByteArray &body = {}) const;
    /// Keeps Patchbay's other processes from changing it between a read and a write.
    Result<FileLock> lock(Duration timeout = std::chrono::seconds(10), const char *suffix = ".lock") const;

    bool operator==(const VersionedFile &) const = default;

private:
    Contents parse(QByteArray bytes) const;

    QString m_path;
    int m_format;
    qsizetype m_maxBytes;
    Layout m_layout;
};

Error newerFormatError(const QString &path, ErrorKind kind = ErrorKind::File);

} // namespace patchbay
