#include "core/engine/records/undostack.h"

#include "core/base/limits.h"
#include "core/base/logging.h"

namespace patchbay {

UndoStack::UndoStack(const QString &ownFolder)
    : m_history(ownFolder)
    , m_file(ownFolder + "/undo.json", 1, limits::mebibyte)
{
    const QList<qint64> ids = m_history.idsNewestFirst();
    m_newest = ids.value(0);
    // Without the file, the edits are undone in the order they were made.
    const Result<VersionedFile::Contents> file = m_file.read();
    logFailure(lcStorage(), "read the order of Undo", file);
    const Json saved = file && file->isCurrent ? file->header : Json();
    const auto idIn = [](const Json &json) { return json.is_number_integer() ? json.get<qint64>() : 0; };
    const auto keptIn = [&](std::string_view key) {
        QList<qint64> kept;
        std::ranges::transform(member(saved, key), std::back_inserter(kept), idIn);
        kept.removeIf([&](qint64 id) { return !ids.contains(id); });
        return kept;
    };

    const qint64 newestSaved = idIn(member(saved, "newest"));
    m_undo = keptIn("undo");
    std::copy_if(ids.rbegin(), ids.rend(), std::back_inserter(m_undo), [&](qint64 id) { return id > newestSaved; });
    if (m_newest <= newestSaved)
        m_redo = keptIn("redo");
}

UndoStack::Next UndoStack::next(UndoDirection direction) const
{
    const bool isRedo = direction == UndoDirection::Redo;
    const QList<qint64> &ids = isRedo ? m_redo : m_undo;
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        if (const std::optional<Message> summary = m_history.summaryOf(*id, isRedo))
            return {*id, *summary};
    }
    return {};
}

Status UndoStack::pass(qint64 id, UndoDirection direction)
{
    m_undo.removeAll(id);
    m_redo.removeAll(id);
    (direction == UndoDirection::Undo ? m_redo : m_undo).append(id);
    return write();
}

Status UndoStack::drop(qint64 id)
{
    m_undo.removeAll(id);
    m_redo.removeAll(id);
    return write();
}

Status UndoStack::write() const
{
    return m_file.write({{"newest", m_newest},
                         {"undo", std::vector<qint64>(m_undo.begin(), m_undo.end())},
                         {"redo", std::vector<qint64>(m_redo.begin(), m_redo.end())}});
}

} // namespace patchbay
