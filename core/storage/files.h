#pragma once

#include "core/base/result.h"
#include "core/platform/filesystem.h"

#include <QByteArray>

#include <optional>

/// Blocking file access, for the worker pool.
namespace patchbay {

/// A file's bytes, or nothing if there is no such file.
using FileContent = std::optional<QByteArray>;

Result<FileContent> readFile(const QString &path, qsizetype maxBytes);

/// Replaces the file atomically, through a symbolic link, keeping its mode and owner. A new file is owner-only.
/// `mayReplace` is asked at the last moment, when the new bytes are on disk; the result is its answer.
Result<bool> replaceFileIf(const QString &path, const QByteArray &bytes, const std::function<bool()> &mayReplace);
Status replaceFile(const QString &path, const QByteArray &bytes);

/// A file that is missing is no failure.
Status removeFile(const QString &path);

} // namespace patchbay
