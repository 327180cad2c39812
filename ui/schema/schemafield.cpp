#include "ui/schema/schemafield.h"

#include "core/base/text.h"
#include "ui/schema/groupfields.h"
#include "ui/schema/valuefields.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QScrollArea>
#include <QTimer>

namespace patchbay {

namespace {

bool looksLikeNothing(const RawJson &value)
{
    return value.isNull() || value.is("") || (value.isArray() && value.items().isEmpty())
           || (value.isObject() && RawObject(value).isEmpty());
}

} // namespace

SchemaField::SchemaField(const Setup &setup)
    : m_schema(setup.schema)
    , m_blank(looksLikeNothing(setup.value) ? setup.value : RawJson())
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    m_fault->setObjectName(setup.path + ":fault");
}

SchemaField *SchemaField::make(const Setup &setup)
{
    qsizetype budget = 300;
    return make(setup, budget);
}

SchemaField *SchemaField::make(const Setup &setup, qsizetype &budget)
{
    using enum Schema::Kind;
    const Schema &schema = *setup.schema;
    switch (schema.canEdit(setup.value) ? schema.kind : Any) {
    case Text:
    case Integer:
    case Number:
        return new LineField(setup);
    case OneOption:
        return new OptionField(setup);
    case SomeOptions:
        return new CheckListField(setup);
    case Object:
        return new ObjectField(setup, budget);
    case List:
        if (const qsizetype cost = setup.value.items().size() * (1 + schema.item->cost); cost <= budget) {
            budget -= cost;
            return new ListField(setup, budget);
        }
        break;
    case Any:
        break;
    }
    return new JsonField(setup);
}

RawJson SchemaField::requiredValue() const
{
    const RawJson entered = value();
    return entered.exists() ? entered : m_schema->valueIfEmpty();
}

bool SchemaField::validate()
{
    SchemaField *faulty = markFaults(true);
    if (faulty)
        faulty->reveal();
    return !faulty;
}

void SchemaField::reveal()
{
    setFocus();
    // Each level of nested layouts takes a turn of the event loop to make room for a new item or fault.
    QTimer::singleShot(std::chrono::milliseconds(50), this, [this] {
        for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(outer))
                area->ensureWidgetVisible(this);
        }
    });
}

SchemaField *SchemaField::markFaults(bool isRequired)
{
    const RawJson entered = isRequired ? requiredValue() : value();
    const QString fault = entered.exists() ? faultOf(entered) : isRequired ? tr("This field is required.") : QString();
    m_fault->setMessage(fault);
    if (QWidget *editor = focusProxy()) {
        FlatStyle::setInvalid(editor, !fault.isEmpty());
        editor->setAccessibleDescription(fault.isEmpty() ? m_schema->description : fault);
    }
    return fault.isEmpty() ? nullptr : this;
}

QString SchemaField::blankText() const
{
    if (m_blank.exists())
        return QString::fromUtf8(m_blank.text());
    const RawJson &fallback = m_schema->defaultValue;
    return fallback.exists() ? tr("Default: %1").arg(excerpt(QString::fromUtf8(fallback.text()), 60)) : QString();
}

void SchemaField::layOut(QLayout *editor)
{
    setLayout(column({editor, m_fault}, space::tiny));
    if (QWidget *proxy = focusProxy(); proxy && !qobject_cast<SchemaField *>(proxy))
        proxy->setAccessibleDescription(m_schema->description);
}

} // namespace patchbay
