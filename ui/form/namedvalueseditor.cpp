#include "ui/form/namedvalueseditor.h"

#include "core/base/secrets.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QCompleter>

namespace patchbay {

NamedValuesEditor::NamedValuesEditor(const QString &name, const QString &addText)
    : m_layout(column({}))
{
    setObjectName(name);
    QPushButton *add = pushButton(name + "Add", addText);
    m_add = add;
    m_layout->addWidget(add);
    setLayout(m_layout);
    connect(add, &QPushButton::clicked, this, [this] { addRow({}, {}).name->setFocus(); });
}

NamedValues NamedValuesEditor::values() const
{
    NamedValues values;
    for (const Row &each : m_rows) {
        if (!each.name->text().trimmed().isEmpty() || !each.value->text().isEmpty())
            values.append({each.name->text().trimmed(), each.value->text()});
    }
    return values;
}

void NamedValuesEditor::setValues(const NamedValues &values)
{
    for (const Row &old : std::exchange(m_rows, {}))
        delete old.widget;
    for (const auto &[name, value] : values)
        addRow(name, value);
}

void NamedValuesEditor::setRevealed(bool revealed)
{
    m_revealed = revealed;
    updateEchoModes();
}

NamedValuesEditor::Row NamedValuesEditor::addRow(const QString &name, const QString &value)
{
    const auto field = [this](const QString &role, const QString &title, const QString &text) {
        auto *edit = new QLineEdit;
        edit->setMaxLength(INT_MAX);
        edit->setText(text);
        edit->setObjectName(objectName() + role + QString::number(m_rows.size()));
        edit->setPlaceholderText(title);
        edit->setAccessibleName(title);
        edit->setFont(fonts::fixed());
        connect(edit, &QLineEdit::textChanged, this, &NamedValuesEditor::updateEchoModes);
        connect(edit, &QLineEdit::textChanged, this, &NamedValuesEditor::changed);
        return edit;
    };
    QPushButton *remove = pushButton({}, {});
    remove->setIcon(themedIcon("close"));
    remove->setFlat(true);
    remove->setFixedWidth(metrics::controlHeight());
    remove->setAccessibleName(tr("Remove this row"));
    Row added{nullptr, field("Name", tr("Name"), name), field("Value", tr("Value"), value)};
    if (!m_suggestions.isEmpty())
        added.name->setCompleter(new QCompleter(m_suggestions, added.name));
    added.widget = widgetWith(row({Wide{added.name}, Wide{added.value}, remove}));
    m_layout->insertWidget(m_layout->count() - 1, added.widget);
    tabInLayoutOrder(window());
    connect(remove, &QPushButton::clicked, this, [this, widget = added.widget] { removeRow(widget); });
    m_rows.append(added);
    updateEchoModes();
    return added;
}

void NamedValuesEditor::removeRow(QWidget *widget)
{
    m_add->setFocus();
    m_rows.removeIf([widget](const Row &each) { return each.widget == widget; });
    widget->hide();
    widget->deleteLater();
    emit changed();
}

void NamedValuesEditor::updateEchoModes()
{
    for (const Row &each : std::as_const(m_rows)) {
        const QString value = each.value->text();
        const bool secret =
            !value.contains(secretMask) && !value.startsWith(u'$') && !findSecrets(each.name->text(), value).isEmpty();
        each.value->setEchoMode(secret && !m_revealed ? QLineEdit::Password : QLineEdit::Normal);
    }
}

} // namespace patchbay
