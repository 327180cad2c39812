#pragma once

#include "core/config/entry/entrydraft.h"

namespace patchbay {

/// What a README leaves for the reader to fill in, such as `<your token>`, `YOUR_KEY`, `/path/to/notes` or
/// `${input:key}`.
struct Placeholder
{
    QString name; ///< Of the variable, header or flag that holds it. May be empty.
    QString text;
    QString value{};

    void serialize(auto &wire) { wire("name", name, "text", text, "value", value); }
};

QList<Placeholder> placeholdersIn(EntryDraft draft);
/// One without a value stays.
EntryDraft withPlaceholdersFilled(EntryDraft draft, const QList<Placeholder> &placeholders);

} // namespace patchbay
