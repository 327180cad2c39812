#include "core/engine/records/savedcallfile.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace patchbay {

namespace {

constexpr int savedCallFormat = 1;
constexpr qsizetype maxSavedCallsOfTool = 50;
constexpr qsizetype maxSavedArgumentBytes = 64 * limits::kibibyte;
constexpr qsizetype maxSavedCallBytes = 4 * limits::mebibyte;

} // namespace

SavedCallFile::SavedCallFile(const Home &home, const QString &server, const QString &tool)
    // The limit on saving is on the compact text, and the file is indented.
    : m_file(home.ownFolder() + "/saved-calls.json", savedCallFormat, 2 * maxSavedCallBytes)
    , m_server(server)
    , m_tool(tool)
{}

Result<Json> SavedCallFile::readDocument() const
{
    Result<Json> document = m_file.readObject();
    if (!document)
        return document;
    if (const Json &format = member(*document, "format"); format.is_number() && format > savedCallFormat)
        return newerFormatError(m_file.path());
    if (!document->emplace("calls", Json::array()).first->is_array())
        return Error{ErrorKind::File,
                     Message::tr("“calls” in %1 is not a list. Correct the file or delete it.").arg(m_file.path())};
    return document;
}

bool SavedCallFile::isOfThisTool(const Json &record) const
{
    return textOf(member(record, "server")) == m_server && textOf(member(record, "tool")) == m_tool;
}

QList<SavedCall> SavedCallFile::callsIn(const Json &document) const
{
    QList<SavedCall> calls;
    for (const Json &record : member(document, "calls")) {
        if (isOfThisTool(record))
            calls.append({textOf(member(record, "name")), textOf(member(record, "arguments")).toUtf8()});
    }
    std::ranges::stable_sort(calls, {}, [](const SavedCall &call) { return call.name.toCaseFolded(); });
    return calls;
}

Result<QList<SavedCall>> SavedCallFile::read() const
{
    const Result<Json> document = readDocument();
    if (!document)
        return document.error();
    return callsIn(*document);
}

Result<QList<SavedCall>> SavedCallFile::save(const SavedCall &call) const
{
    const QString name = withoutControls(call.name).simplified();
    if (name.isEmpty() || name.size() > SavedCall::maxNameLength)
        return Error{ErrorKind::BadInput,
                     Message::tr("Give the call a name of at most %1 characters.").arg(SavedCall::maxNameLength)};
    if (call.arguments.size() > maxSavedArgumentBytes)
        return Error{ErrorKind::OverLimit,
                     Message::tr("The arguments are larger than %1 KiB, so they cannot be saved. Shorten them.")
                         .arg(maxSavedArgumentBytes / limits::kibibyte)};
    const RawJson arguments = RawJson::read(call.arguments);
    if (!arguments.isObject())
        return Error{ErrorKind::BadInput, Message::tr("Only arguments that are a JSON object can be saved.")};
    return replace(name, arguments.toByteArray());
}

Result<QList<SavedCall>> SavedCallFile::remove(const QString &name) const
{
    return replace(name, std::nullopt);
}

Result<QList<SavedCall>> SavedCallFile::replace(const QString &name, const std::optional<QByteArray> &arguments) const
{
    const Result<FileLock> lock = m_file.lock();
    Result<Json> document = lock ? readDocument() : lock.error();
    if (!document)
        return document.error();
    auto &records = (*document)["calls"].get_ref<Json::array_t &>();
    std::erase_if(records,
                  [&](const Json &record) { return isOfThisTool(record) && textOf(member(record, "name")) == name; });

    if (arguments) {
        if (callsIn(*document).size() >= maxSavedCallsOfTool)
            return Error{ErrorKind::OverLimit,
                         Message::tr("A tool can have %1 saved calls. Delete one first.").arg(maxSavedCallsOfTool)};
        // As a string, since a tree would round a large number.
        records.push_back(
            {{"server", m_server}, {"tool", m_tool}, {"name", name}, {"arguments", arguments->toStdString()}});
        if (dumpJson(*document).size() > maxSavedCallBytes)
            return Error{ErrorKind::OverLimit,
                         Message::tr("%1 is full. Delete some saved calls first.").arg(m_file.path())};
    }
    if (const Status written = m_file.write(*document); !written)
        return written.error();
    return callsIn(*document);
}

} // namespace patchbay
