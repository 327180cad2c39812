#pragma once

#include "core/config/entry/entrydraft.h"

/// What a local server silently got from the agent that started it, and has to be told here.
namespace patchbay {

/// Some agents take a whole command line as `command`.
void splitCommand(EntryDraft &draft);

/// Has it start where its agent starts it: in `project` or, if that is empty and it has relative paths, in the project
/// of whichever agent uses it.
void startInProject(EntryDraft &draft, const QString &project);

/// The variables that `docker run -e NAME` hands on, and that `env` lacks.
QStringList variablesForContainer(const EntryDraft &draft);

bool startsPatchbay(const EntryDraft &draft);

} // namespace patchbay
