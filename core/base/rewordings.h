#pragma once

#include <QtGlobal>

#include <array>

namespace patchbay {

/// A message's id is the English text that it was first released with. The id is what files and the control protocol
/// carry, so a message that has been reworded or removed needs a row here to stay translated. The test `translations`
/// says when.
struct Rewording
{
    const char *id;
    const char *text = id; ///< As Message::tr() has it now. A message that was removed keeps its id as its text.
};

inline constexpr std::array rewordings{
    Rewording{"%1 is not a JSON object, and is left as it is. Mend it or delete it.",
              "%1 is not a JSON object, and is left as it is. Correct it or delete it."},
    Rewording{
        "Hermes 0.19 passes %1 on as text. Write the folder itself.",
        "Patchbay fills in %1, but Hermes 0.19 passes it on as text. If Hermes uses this server, write the folder itself."},
    Rewording{"Mend the filter first. %1", "Correct the filter first. %1"},
    Rewording{
        QT_TRANSLATE_NOOP("patchbay::Message",
                          "“%1” gets the same registered name. Hermes drops both while both are exposed: hide one.")},
    Rewording{QT_TRANSLATE_NOOP(
        "patchbay::Message", "a number or boolean in “%1” is passed as typed. Put it in quotes: Hermes fails on it.")},
    Rewording{QT_TRANSLATE_NOOP("patchbay::Message",
                                "Patchbay fills in the default of ${%1:-…}, but Hermes may pass it on as text.")},
    Rewording{
        QT_TRANSLATE_NOOP("patchbay::Message", "the variable %1 is not set. Add it to .env, beside config.yaml.")},
    Rewording{QT_TRANSLATE_NOOP(
        "patchbay::Message",
        "It runs only as an MCP task, and Patchbay starts no tasks. The server will refuse a call from here.")},
};

} // namespace patchbay
