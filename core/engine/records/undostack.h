#pragma once

#include "core/engine/records/edithistory.h"

namespace patchbay {

enum class UndoDirection { Undo, Redo };

/// The order in which Undo and Redo go through a home's history, as it is on disk when the object is made. Its file is
/// written only by those two: an edit that is newer than the file goes on top, and ends what could be redone. So the
/// edits of any program and release count. Every call blocks.
class UndoStack
{
public:
    struct Next
    {
        qint64 id = 0; ///< 0 if there is none.
        Message summary{};
    };

    explicit UndoStack(const QString &ownFolder);

    Next next(UndoDirection direction) const;
    /// The edit has been undone or redone, and is the next one in the other direction.
    Status pass(qint64 id, UndoDirection direction);
    /// It is the next one in neither direction, now or later.
    Status drop(qint64 id);

private:
    Status write() const;

    EditHistory m_history;
    VersionedFile m_file;
    qint64 m_newest = 0;
    QList<qint64> m_undo; ///< In both, the next one is last.
    QList<qint64> m_redo;
};

} // namespace patchbay
