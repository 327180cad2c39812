#pragma once

#include "core/api/commands/savedcallcommands.h"
#include "core/config/store/home.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

/// One tool's part of `saved-calls.json`. Every call blocks, and gives that tool's saved calls as they then are. A file
/// that is damaged or of a newer format is an error, and is never replaced.
class SavedCallFile
{
public:
    SavedCallFile(const Home &home, const QString &server, const QString &tool);

    Result<QList<SavedCall>> read() const;
    Result<QList<SavedCall>> save(const SavedCall &call) const;
    Result<QList<SavedCall>> remove(const QString &name) const;

private:
    Result<Json> readDocument() const;
    bool isOfThisTool(const Json &record) const;
    QList<SavedCall> callsIn(const Json &document) const;
    Result<QList<SavedCall>> replace(const QString &name, const std::optional<QByteArray> &arguments) const;

    VersionedFile m_file;
    QString m_server;
    QString m_tool;
};

} // namespace patchbay
