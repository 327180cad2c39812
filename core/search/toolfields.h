#pragma once

#include "core/search/searchindex.h"

#include <array>

namespace patchbay {

/// The texts of a tool that are searched. Each is cut to a few thousand characters.
struct ToolFields
{
    enum Field {
        Name,
        Server,
        Summary, ///< The title, and the description's first sentence.
        Details, ///< The rest of the description.
        ParameterNames,
        ParameterDetails, ///< Their descriptions and enums.
        FieldCount,
    };

    static ToolFields of(const SearchDocument &document);

    std::array<QString, FieldCount> texts;
};

} // namespace patchbay
