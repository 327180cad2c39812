#pragma once

#include "core/api/values/status.h"

#include <QColor>
#include <QPalette>

namespace patchbay {

enum class Tone { Good, Busy, Attention, Error, Neutral };

Tone toneOf(ServerState state);

struct ToneColors
{
    QColor text;
    QColor fill;
};

struct JsonColors
{
    QColor key;
    QColor string;
    QColor number;
    QColor literal; ///< true, false and null.
};

/// Every colour of the window, by its job. No widget has a colour literal of its own.
struct Colors
{
    QColor page;
    QColor sidebar;
    QColor control; ///< The inside of fields and menus.
    QColor button;  ///< Translucent, to stand out on a banner or a selected row too.
    QColor buttonHover;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor line;
    QColor outline; ///< Of controls: 3:1 against the page.
    QColor hover;
    QColor selection;
    QColor accent;
    QColor onAccent;
    std::array<ToneColors, 5> tones;
    JsonColors json;

    const ToneColors &operator[](Tone tone) const { return tones.at(size_t(tone)); }
    /// For a line as diffLines() marks it.
    QColor ofDiffLine(const QString &line) const;
    QPalette palette() const;

    static const Colors &light();
    static const Colors &dark();
    /// Those of the theme that the palette belongs to.
    static const Colors &of(const QPalette &palette);
};

} // namespace patchbay
