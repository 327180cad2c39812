#pragma once

#include "core/base/message.h"
#include "ui/widgets/layouts.h"

#include <QWidget>

class QLineEdit;

/// The parts that the sections of the Settings page are made of.
namespace patchbay {

class ToneLabel;

/// A heading, the rows under it, and a line.
QBoxLayout *settingsSection(const QString &heading, std::initializer_list<LayoutItem> rows);
/// A settingRow() for a control that has no text of its own.
QLayout *namedSettingRow(const QString &title, const QString &help, QWidget *control);
/// Gives a label the margins of a row.
QLabel *underSettingRow(QLabel *label);

/// A setting that is typed. Enter or leaving the field saves it, and Esc shows the saved value again. Text that is
/// refused stays, with the reason under it.
class TypedSetting : public QWidget
{
    Q_OBJECT

public:
    /// Takes `field`, and `beside` if there is one, as children.
    TypedSetting(const QString &title, const QString &help, QLineEdit *field, QWidget *beside = nullptr);

    /// It shows unless the field holds text that has not been saved.
    void setSavedValue(const QString &value);
    /// Drops what was typed.
    void showText(const QString &text);
    /// Answers saveRequested(). An empty message means that it was saved.
    void finishSaving(const Message &problem);

signals:
    void saveRequested(const QString &text);

private:
    void showProblem(const QString &problem);

    QLineEdit *m_field;
    ToneLabel *m_problem;
    QString m_saved;
    bool m_holdsUnsaved = false;
};

} // namespace patchbay
