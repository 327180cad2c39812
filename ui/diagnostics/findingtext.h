#pragma once

#include "models/diagnostics/diagnosticsstore.h"

#include <QCoreApplication>

namespace patchbay {

/// The window's words around a finding's own sentences.
class FindingText
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::FindingText)

public:
    static QString title(Check check);
    /// "10 servers have destructive tools and no filter".
    static QString title(const FindingGroup &group);
    /// Empty where the window has no way to help.
    static QString fixButton(const Finding &finding);
};

} // namespace patchbay
