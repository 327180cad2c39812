#include "ui/schema/valuefields.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/jsonview.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>

namespace patchbay {

LineField::LineField(const Setup &setup)
    : SchemaField(setup)
    , m_edit(textField(setup.path, blankText().isEmpty() ? schema().hint() : blankText()))
{
    m_edit->setAccessibleName(setup.title);
    m_edit->setMaxLength(std::numeric_limits<int>::max()); // The usual limit would silently cut what is pasted.
    m_edit->setText(setup.value.isNull() ? QString() : displayText(setup.value));
    m_edit->setCursorPosition(0);
    setFocusProxy(m_edit);
    layOut(row({m_edit}));
}

RawJson LineField::value() const
{
    const QString text = m_edit->text();
    if (text.isEmpty())
        return blank();
    const RawJson number = schema().kind == Schema::Kind::Text ? RawJson() : RawJson::read(text.toUtf8());
    return number.isNumber() ? number : RawJson::string(text);
}

OptionField::OptionField(const Setup &setup)
    : SchemaField(setup)
    , m_box(new QComboBox)
{
    m_box->setObjectName(setup.path);
    m_box->setAccessibleName(setup.title);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->addItem(blankText().isEmpty() ? tr("Not set") : blankText());
    for (const Schema::Option &option : schema().options)
        m_box->addItem(option.title);
    m_box->setCurrentIndex(int(schema().indexOf(setup.value)) + 1);
    setFocusProxy(m_box);
    layOut(row({m_box}));
}

RawJson OptionField::value() const
{
    return m_box->currentIndex() > 0 ? schema().options[m_box->currentIndex() - 1].value : blank();
}

CheckListField::CheckListField(const Setup &setup)
    : SchemaField(setup)
{
    for (const RawJson &item : setup.value.items())
        m_checked.append(schema().options[schema().indexOf(item)].value);
    QBoxLayout *boxes = column({}, space::tiny);
    for (const Schema::Option &option : schema().options) {
        auto *box = new QCheckBox(menuText(option.title));
        box->setObjectName(setup.path + u'/' + displayText(option.value));
        box->setChecked(m_checked.contains(option.value));
        connect(box, &QCheckBox::toggled, this, [this, item = option.value](bool isChecked) {
            m_checked.removeAll(item);
            if (isChecked)
                m_checked.append(item);
        });
        boxes->addWidget(box);
        if (!focusProxy())
            setFocusProxy(box);
    }
    layOut(boxes);
}

JsonField::JsonField(const Setup &setup)
    : SchemaField(setup)
    , m_edit(jsonEditor(setup.path, setup.title))
{
    m_edit->setPlaceholderText(tr("JSON"));
    if (setup.value.exists())
        m_edit->setPlainText(QString::fromUtf8(setup.value.indented()));
    const auto fit = [this] {
        m_edit->setFixedHeight(std::clamp(m_edit->blockCount(), 2, 8) * m_edit->fontMetrics().lineSpacing()
                               + space::page + space::tiny);
    };
    fit();
    connect(m_edit, &QPlainTextEdit::blockCountChanged, this, fit);
    setFocusProxy(m_edit);
    layOut(row({m_edit}));
}

RawJson JsonField::value() const
{
    const QString text = typedText(*m_edit).trimmed();
    const RawJson json = RawJson::read(text.toUtf8());
    return json.exists() || text.isEmpty() ? json : RawJson::string(text);
}

QString JsonField::faultOf(const RawJson &value) const
{
    const QString text = typedText(*m_edit).trimmed();
    return text.isEmpty() || RawJson::scan(text.toUtf8())
               ? SchemaField::faultOf(value)
               : tr("Enter JSON, such as \"text\", 3, [1, 2] or {\"name\": true}.");
}

} // namespace patchbay
