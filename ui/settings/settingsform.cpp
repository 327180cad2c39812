#include "ui/settings/settingsform.h"

#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QAction>

namespace patchbay {

QBoxLayout *settingsSection(const QString &heading, std::initializer_list<LayoutItem> rows)
{
    return column(
        {column({plainLabel(heading, fonts::heading())}, 0, {space::page, space::section, space::page, space::tiny}),
         column(rows, 0), column({divider()}, 0, {space::page, space::medium, space::page, 0})},
        0);
}

QLayout *namedSettingRow(const QString &title, const QString &help, QWidget *control)
{
    control->setAccessibleName(title);
    return settingRow(title, help, control);
}

QLabel *underSettingRow(QLabel *label)
{
    label->setContentsMargins(space::page, 0, space::page, space::control);
    return label;
}

TypedSetting::TypedSetting(const QString &title, const QString &help, QLineEdit *field, QWidget *beside)
    : m_field(field)
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
{
    m_problem->setObjectName(field->objectName() + "Problem");
    field->setAccessibleName(title);
    field->setAccessibleDescription(help);
    QWidget *control = beside ? widgetWith(row({beside, field})) : field;
    setLayout(column({settingRow(title, help, control), underSettingRow(m_problem)}, 0));

    connect(escapeAction(field), &QAction::triggered, this, [this] { showText(m_saved); });
    connect(field, &QLineEdit::textEdited, this, [this] { m_holdsUnsaved = true; });
    whenEntered(field, [this] {
        if (!m_holdsUnsaved)
            return;
        m_field->setModified(false);
        emit saveRequested(m_field->text().trimmed());
    });
}

void TypedSetting::setSavedValue(const QString &value)
{
    m_saved = value;
    if (!m_holdsUnsaved)
        showText(value);
}

void TypedSetting::showText(const QString &text)
{
    m_holdsUnsaved = false;
    showProblem({});
    if (m_field->text() != text) {
        m_field->setText(text);
        m_field->setCursorPosition(0);
    }
}

void TypedSetting::finishSaving(const Message &problem)
{
    if (problem.isEmpty() && !m_field->isModified())
        showText(m_saved);
    else
        showProblem(problem.toString());
}

void TypedSetting::showProblem(const QString &problem)
{
    m_problem->setMessage(problem);
    FlatStyle::setInvalid(m_field, !problem.isEmpty());
}

} // namespace patchbay
