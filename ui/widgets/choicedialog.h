#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace patchbay {

struct Choice
{
    QString name; ///< The button's object name.
    QString text;
    std::function<void()> action;
};

/// Asks in a modal dialog, with Cancel beside the choices, and returns at once. The first choice is the primary one.
void ask(QWidget *parent, const QString &heading, const QString &text, const QList<Choice> &choices);

} // namespace patchbay
