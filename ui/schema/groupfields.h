#pragma once

#include "ui/schema/schemafield.h"

class QBoxLayout;
class QPushButton;

/// The fields that hold other fields.
namespace patchbay {

/// While nothing is entered in it, an optional object is left out, whatever it would require. Members that the schema
/// does not name are kept, and listed.
class ObjectField final : public SchemaField
{
    Q_OBJECT

public:
    ObjectField(const Setup &setup, qsizetype &budget);

    RawJson value() const override;
    SchemaField *markFaults(bool isRequired) override;

private:
    QList<SchemaField *> m_fields; ///< One for each property.
    RawObject m_others;
};

/// An item that is left empty is left out.
class ListField final : public SchemaField
{
    Q_OBJECT

public:
    ListField(const Setup &setup, qsizetype &budget);

    RawJson value() const override;
    SchemaField *markFaults(bool isRequired) override;

private:
    Setup nextItem(const RawJson &value);
    void append(SchemaField *item);

    QString m_path;
    QString m_title;
    QBoxLayout *m_rows;
    QPushButton *m_add;
    QList<SchemaField *> m_items;
    int m_made = 0;
};

} // namespace patchbay
