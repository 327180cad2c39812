#include "ui/schema/groupfields.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

namespace {

/// A line down its left side shows how far a nested object reaches.
QWidget *indentedIfObject(SchemaField *field)
{
    if (!qobject_cast<ObjectField *>(field))
        return field;
    return widgetWith(row({divider(Qt::Vertical), Wide{field}}, space::medium, {space::tiny, space::tiny, 0, 0}));
}

QLayout *captionedField(const QString &title, const Schema::Property &property, SchemaField *field)
{
    QLabel *name = plainLabel(title, fonts::strong());
    name->setMinimumWidth(1);
    // An object says that it is optional, since the fields in it may say that they are required.
    const QString need = property.isRequired                             ? ObjectField::tr("required")
                         : property.schema->kind == Schema::Kind::Object ? ObjectField::tr("optional")
                                                                         : QString();
    QBoxLayout *block = column({row({name, mutedLabel(need), Stretch()})}, space::tiny);
    if (!property.schema->description.isEmpty())
        block->addWidget(paragraph(mutedLabel(property.schema->description)));
    block->addWidget(indentedIfObject(field));
    return block;
}

} // namespace

ObjectField::ObjectField(const Setup &setup, qsizetype &budget)
    : SchemaField(setup)
    , m_others(setup.value)
{
    QBoxLayout *blocks = column({}, space::medium);
    for (const Schema::Property &property : schema().properties) {
        const std::string key = property.name.toStdString();
        const QString title = property.schema->title.isEmpty() ? excerpt(property.name, 100) : property.schema->title;
        m_fields.append(make({property.schema, setup.path + u'/' + property.name, title, m_others[key]}, budget));
        m_others.remove(key);
        blocks->addLayout(captionedField(title, property, m_fields.last()));
    }
    if (!m_others.isEmpty()) {
        QStringList names;
        for (const RawObject::Member &other : m_others.members())
            names.append(other.key.toString());
        blocks->addWidget(
            paragraph(mutedLabel(tr("Also sent, and editable as JSON: %1").arg(excerpt(names.join(", "), 200)))));
    }
    if (!m_fields.isEmpty())
        setFocusProxy(m_fields.first());
    layOut(blocks);
}

RawJson ObjectField::value() const
{
    RawObject object;
    bool isFilled = !m_others.isEmpty() || blank().isObject();
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        const Schema::Property &property = schema().properties[i];
        RawJson part = m_fields[i]->value();
        isFilled |= part.exists();
        if (!part.exists() && property.isRequired)
            part = property.schema->valueIfEmpty();
        if (part.exists())
            object.append({RawJson::string(property.name), part});
    }
    for (const RawObject::Member &other : m_others.members())
        object.append(other);
    return isFilled ? object.toRaw() : blank();
}

SchemaField *ObjectField::markFaults(bool isRequired)
{
    const RawJson entered = value();
    const bool isSent =
        entered.exists() ? entered.isObject() : isRequired && !schema().isNullable && !schema().defaultValue.exists();
    SchemaField *first = nullptr;
    for (qsizetype i = m_fields.size() - 1; i >= 0; --i) {
        if (SchemaField *faulty = m_fields[i]->markFaults(isSent && schema().properties[i].isRequired))
            first = faulty;
    }
    return first;
}

ListField::ListField(const Setup &setup, qsizetype &budget)
    : SchemaField(setup)
    , m_path(setup.path)
    , m_title(setup.title)
    , m_rows(column({}))
    , m_add(new LinkButton(setup.path + "/add", tr("Add item")))
{
    m_add->setAccessibleName(tr("Add an item to %1").arg(m_title));
    setFocusProxy(m_add);
    layOut(column({m_rows, row({m_add, Stretch()})}, space::tiny));
    for (const RawJson &item : setup.value.items())
        append(make(nextItem(item), budget));

    connect(m_add, &QPushButton::clicked, this, [this] {
        append(make(nextItem(schema().item->startingValue())));
        tabInLayoutOrder(window());
        m_items.last()->reveal();
    });
}

SchemaField::Setup ListField::nextItem(const RawJson &value)
{
    const int number = m_made++;
    return {schema().item, m_path + u'/' + QString::number(number),
            tr("%1, item %2").arg(m_title, QString::number(number + 1)), value};
}

void ListField::append(SchemaField *item)
{
    auto *remove = new LinkButton(m_path + u'/' + QString::number(m_made - 1) + ":remove", tr("Remove"));
    remove->setAccessibleName(tr("Remove item %2 of %1").arg(m_title, QString::number(m_made)));
    QWidget *line =
        widgetWith(row({Wide{indentedIfObject(item)}, column({remove, Stretch()}, 0, {0, space::tiny, 0, 0})}));
    m_rows->addWidget(line);
    m_items.append(item);
    connect(remove, &QPushButton::clicked, this, [this, item, line] {
        m_items.removeOne(item);
        m_add->setFocus();
        line->hide();
        line->deleteLater();
    });
}

RawJson ListField::value() const
{
    QList<RawJson> items;
    for (const SchemaField *field : m_items) {
        if (const RawJson item = field->value(); item.exists())
            items.append(item);
    }
    return items.isEmpty() ? blank() : RawJson::array(items);
}

SchemaField *ListField::markFaults(bool isRequired)
{
    SchemaField *first = SchemaField::markFaults(isRequired);
    for (qsizetype i = m_items.size() - 1; i >= 0; --i) {
        if (SchemaField *faulty = m_items[i]->markFaults(false))
            first = faulty;
    }
    return first;
}

} // namespace patchbay
