#pragma once

#include "ui/schema/schemafield.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

/// The fields that hold no other fields.
namespace patchbay {

/// Text or a number.
class LineField final : public SchemaField
{
    Q_OBJECT

public:
    explicit LineField(const Setup &setup);
    RawJson value() const override;

private:
    QLineEdit *m_edit;
};

class OptionField final : public SchemaField
{
    Q_OBJECT

public:
    explicit OptionField(const Setup &setup);
    RawJson value() const override;

private:
    QComboBox *m_box;
};

/// Its items keep the order in which they were given or checked.
class CheckListField final : public SchemaField
{
    Q_OBJECT

public:
    explicit CheckListField(const Setup &setup);
    RawJson value() const override { return m_checked.isEmpty() ? blank() : RawJson::array(m_checked); }

private:
    QList<RawJson> m_checked;
};

/// Text that is no JSON has a fault, and is given as a string so that it is not lost.
class JsonField final : public SchemaField
{
    Q_OBJECT

public:
    explicit JsonField(const Setup &setup);
    RawJson value() const override;

private:
    QString faultOf(const RawJson &value) const override;

    QPlainTextEdit *m_edit;
};

} // namespace patchbay
