#pragma once

#include "models/schema/schema.h"

#include <QWidget>

namespace patchbay {

class ToneLabel;

/// The editor for one value of a Schema, with a place for its fault.
class SchemaField : public QWidget
{
    Q_OBJECT

public:
    struct Setup
    {
        SchemaPtr schema;
        QString path;    ///< Its object name. Those of its parts start with it.
        QString title;   ///< Its accessible name.
        RawJson value{}; ///< What it holds at first.
    };

    /// A value that its editor could not give back whole, or a list that would take too many widgets, is edited as
    /// JSON.
    static SchemaField *make(const Setup &setup);

    /// What has been entered, valid or not. Absent if that is nothing.
    virtual RawJson value() const = 0;
    /// The same for a value that is required.
    RawJson requiredValue() const;
    /// Shows each fault beside its field, and moves the focus to the first. The field is taken to be required.
    bool validate();
    /// The first field with a fault, or null.
    virtual SchemaField *markFaults(bool isRequired);
    /// Gives it the focus, and scrolls to it.
    void reveal();

protected:
    explicit SchemaField(const Setup &setup);

    /// Takes the cost of a list's items from `budget`, since nested lists multiply.
    static SchemaField *make(const Setup &setup, qsizetype &budget);

    const Schema &schema() const { return *m_schema; }
    /// The null, or the empty text, list or object that the field was given, which looks like nothing. Or else absent.
    const RawJson &blank() const { return m_blank; }
    /// What an empty editor stands for. Often nothing.
    QString blankText() const;
    void layOut(QLayout *editor);
    virtual QString faultOf(const RawJson &value) const { return m_schema->faultOf(value); }

private:
    SchemaPtr m_schema;
    RawJson m_blank;
    ToneLabel *m_fault;
};

} // namespace patchbay
