#include "ui/theme/colors.h"

namespace patchbay {

Tone toneOf(ServerState state)
{
    switch (state) {
    case ServerState::Connected:
        return Tone::Good;
    case ServerState::Waiting:
    case ServerState::Starting:
    case ServerState::Standby:
        return Tone::Busy;
    case ServerState::NeedsSignIn:
        return Tone::Attention;
    case ServerState::Failed:
    case ServerState::Invalid:
        return Tone::Error;
    case ServerState::Off:
        return Tone::Neutral;
    }
    Q_UNREACHABLE();
}

const Colors &Colors::light()
{
    static const Colors colors{
        .page = 0xFFFFFF,
        .sidebar = 0xF5F6F8,
        .control = 0xFFFFFF,
        .button = QColor::fromRgba(0x16203050),
        .buttonHover = QColor::fromRgba(0x28203050),
        .text = 0x1B1F26,
        .muted = 0x59626F,
        .disabled = 0x9AA2AD,
        .line = 0xE3E6EA,
        .outline = 0x808996,
        .hover = 0xF4F6F9,
        .selection = 0xE9F0FD,
        .accent = 0x2360D0,
        .onAccent = 0xFFFFFF,
        .tones = {{{0x17663A, 0xE2F4E8},
                   {0x1B55B3, 0xE5EEFC},
                   {0x7A4B00, 0xFCF0D5},
                   {0xA8231C, 0xFCE7E5},
                   {0x525A66, 0xECEEF1}}},
        .json = {.key = 0x1B55B3, .string = 0x17663A, .number = 0x9A4A00, .literal = 0x7A3EB1},
    };
    return colors;
}

const Colors &Colors::dark()
{
    static const Colors colors{
        .page = 0x1A1C20,
        .sidebar = 0x141619,
        .control = 0x22252A,
        .button = QColor::fromRgba(0x20D0DCF0),
        .buttonHover = QColor::fromRgba(0x34D0DCF0),
        .text = 0xE8EAEE,
        .muted = 0xA3ABB7,
        .disabled = 0x656D79,
        .line = 0x2E3239,
        .outline = 0x737C89,
        .hover = 0x22252B,
        .selection = 0x222C3D,
        .accent = 0x7FB0FF,
        .onAccent = 0x0F1B2E,
        .tones = {{{0x7AD9A0, 0x1B3527},
                   {0x94BDFF, 0x1C2D4A},
                   {0xF2C261, 0x3B2F14},
                   {0xFF9C94, 0x43211F},
                   {0xAEB5C0, 0x2F333A}}},
        .json = {.key = 0x94BDFF, .string = 0x7AD9A0, .number = 0xF2B880, .literal = 0xD0ABFA},
    };
    return colors;
}

const Colors &Colors::of(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor Colors::ofDiffLine(const QString &line) const
{
    return line.startsWith(u'+') ? (*this)[Tone::Good].text : line.startsWith(u'-') ? (*this)[Tone::Error].text : muted;
}

QPalette Colors::palette() const
{
    QPalette palette(text, control, control, outline, line, text, onAccent, control, page);
    palette.setColor(QPalette::AlternateBase, sidebar);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    palette.setColor(QPalette::ToolTipBase, control);
    palette.setColor(QPalette::ToolTipText, text);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, disabled);
    return palette;
}

} // namespace patchbay
