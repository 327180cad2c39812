#include "ui/serversettings/keyeditor.h"

#include "core/base/text.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pathpicker.h"

#include <QAction>
#include <QComboBox>

namespace patchbay {

KeyEditor::KeyEditor(const EntryKey &key, ServerSettingsStore &store)
    : m_key(key)
    , m_store(store)
{
    using enum EntryKey::Control;
    const EntryKey::Control control = key.row.control;
    setLayout(row({}));
    if (control == Menu)
        addMenu();
    else if (control != Switch)
        addField();
    if (control == File || control == SwitchAndFile)
        addBrowseButton();
    if (key.hasSwitch())
        addSwitch();
}

void KeyEditor::addControl(QWidget *control, const QString &accessibleName)
{
    control->setAccessibleName(accessibleName);
    control->setAccessibleDescription(m_key.row.help.toString());
    layout()->addWidget(control);
}

void KeyEditor::addSwitch()
{
    m_switch = new SwitchButton("switch/" + m_key.path, {});
    addControl(m_switch, m_key.row.title.toString());
    connect(m_switch, &SwitchButton::clicked, this, [this](bool isOn) { enter(isOn ? "true" : "false"); });
}

void KeyEditor::addMenu()
{
    m_menu = new QComboBox;
    m_menu->setObjectName("menu/" + m_key.path);
    m_menu->setFixedWidth(14 * fontMetrics().height());
    for (const EntryKey::Option &option : m_key.row.options)
        m_menu->addItem(option.title.toString(), option.value);
    addControl(m_menu, m_key.row.title.toString());
    connect(m_menu, &QComboBox::activated, this, [this](int index) {
        if (index < m_key.row.options.size())
            enter(m_key.row.options[index].value);
    });
}

void KeyEditor::addField()
{
    const bool isNumber = m_key.row.control == EntryKey::Control::Number;
    m_field = textField("field/" + m_key.path, {});
    m_field->setFixedWidth((isNumber ? 9 : m_key.hasSwitch() ? 11 : 14) * fontMetrics().height());
    if (m_key.row.control == EntryKey::Control::Password)
        m_field->setEchoMode(QLineEdit::Password);
    addControl(m_field, m_key.row.title.toString());
    if (m_key.type == EntryKey::Type::Seconds || m_key.type == EntryKey::Type::SecondsOrOff)
        addUnit();

    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        if (isRefused()) // The cause may be gone, as when a missing variable has been set.
            m_field->setModified(true);
    });
    whenEntered(m_field, [this] { commit(); });
    connect(escapeAction(m_field), &QAction::triggered, this, [this] {
        m_field->setModified(false);
        m_store.discardRefusal(m_key.path);
    });
}

void KeyEditor::addUnit()
{
    m_unit = mutedLabel(tr("seconds"));
    m_field->setLayout(row({Stretch(), m_unit}, 0, {0, 0, space::control, 0}));
    m_field->setTextMargins(0, 0, m_unit->sizeHint().width() + space::tiny, 0);
    m_field->setAccessibleName(tr("%1, in seconds").arg(m_key.row.title.toString()));
    connect(m_field, &QLineEdit::textChanged, this, &KeyEditor::updateUnit);
}

/// A default such as "Never" has no unit.
void KeyEditor::updateUnit()
{
    if (m_unit)
        m_unit->setVisible(!m_field->text().isEmpty()
                           || m_field->placeholderText() != m_key.row.defaultInWords.toString());
}

void KeyEditor::addBrowseButton()
{
    QPushButton *button = pushButton("browse/" + m_key.path, tr("Browse…"));
    addControl(button, tr("Browse for a file: %1").arg(m_key.row.title.toString()));
    connect(button, &QPushButton::clicked, this, &KeyEditor::browse);
}

QWidget *KeyEditor::firstControl() const
{
    return layout()->itemAt(0)->widget();
}

void KeyEditor::present(const KeyState &state)
{
    const ServerSettingsStore::Input *input = m_store.input(m_key.path);
    const bool isOnItsWay = input && !isRefused();
    const QString entered = isOnItsWay && !input->text.isEmpty() ? input->text : state.defaultValue;
    if (m_switch)
        m_switch->setChecked(isOnItsWay ? entered != "false" : state.isOn);
    if (m_menu)
        presentMenu(isOnItsWay || state.text.isEmpty() ? entered : state.text);
    if (m_field)
        presentField(state, input);
}

/// A value that the menu lacks, such as a variable, gets an item for as long as it is in the file.
void KeyEditor::presentMenu(const QString &value)
{
    const int listed = int(m_key.row.options.size());
    if (m_menu->count() > listed && m_menu->itemData(listed) != value)
        m_menu->removeItem(listed);
    if (m_menu->findData(value) < 0)
        m_menu->addItem(excerpt(value, 60), value);
    m_menu->setCurrentIndex(m_menu->findData(value));
}

void KeyEditor::presentField(const KeyState &state, const ServerSettingsStore::Input *input)
{
    const bool isPassword = m_key.row.control == EntryKey::Control::Password;
    const bool hasPlainDefault = !m_switch && !state.defaultValue.isEmpty() && state.defaultValue != "0";
    m_field->setPlaceholderText(isPassword        ? state.text
                                : hasPlainDefault ? state.defaultValue
                                                  : m_key.row.defaultInWords.toString());
    updateUnit();
    FlatStyle::setInvalid(m_field, isRefused() || hasError(state));

    QString text = input ? input->text : isPassword ? QString() : state.text;
    if (m_switch && YamlValue::text(text).toBool().has_value())
        text.clear();
    if (m_field->isModified() || m_field->text() == text)
        return;
    m_field->setText(text);
    m_field->setCursorPosition(0);
}

bool KeyEditor::isRefused() const
{
    const ServerSettingsStore::Input *input = m_store.input(m_key.path);
    return input && !input->refusal.isEmpty();
}

void KeyEditor::commit()
{
    if (!m_field || !m_field->isModified())
        return;
    m_field->setModified(false);
    // An empty password field is the usual state, and an empty field beside a switch says nothing of that switch.
    const bool meansNothing = m_key.row.control == EntryKey::Control::Password || (m_switch && !m_switch->isChecked());
    if (meansNothing && m_field->text().trimmed().isEmpty())
        m_store.discardRefusal(m_key.path);
    else
        enter(m_field->text());
}

void KeyEditor::reset()
{
    if (m_field)
        m_field->setModified(false);
    enter({});
}

void KeyEditor::enter(const QString &text)
{
    const ChangeEntryKey command{m_store.server(), m_key.path, text};
    const KeyState *state = m_store.state(m_key.path);
    if (m_key.row.risk.isEmpty() || YamlValue::text(text.trimmed()).toBool() != false) {
        m_store.change(command);
        return;
    }
    if (state)
        present(*state);
    ask(this, tr("Turn off “%1” for %2?").arg(m_key.row.title.toString(), excerpt(command.server, 60)),
        m_key.row.risk.toString(),
        {{"confirmTurnOff", tr("Turn off"), [this, command] { m_store.change(command); }, Choice::Risky}});
}

void KeyEditor::browse()
{
    pickFile(m_store.host(), this, m_field->text().section(u'/', 0, -2),
             [this, server = m_store.server()](const QString &file) { m_store.change({server, m_key.path, file}); });
}

} // namespace patchbay
