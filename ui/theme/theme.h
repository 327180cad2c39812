#pragma once

#include <QObject>

namespace patchbay {

/// Gives the application its style and palette. Made once, before any widget.
class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };
    Q_ENUM(Choice)

    Theme();

    Choice choice() const { return m_choice; }
    /// Takes effect at once, and is remembered.
    void choose(Choice choice);
    /// For a desktop whose preference Qt cannot read.
    void setDesktopDark(bool isDark);

private:
    void apply() const;

    bool m_isDesktopDark;
    Choice m_choice;
};

} // namespace patchbay
