#pragma once

#include "models/schema/schema.h"

#include <QWidget>

class QPlainTextEdit;
class QScrollArea;

namespace patchbay {

class SchemaField;
class SegmentedControl;
class ToneLabel;

/// A tool's arguments, as a form or as JSON. Going from one to the other loses nothing.
class ArgumentEditor : public QWidget
{
    Q_OBJECT

public:
    ArgumentEditor();

    /// No editor shows until then. With text that is no schema of an object, there is only JSON.
    void setSchema(const QString &schema);
    void setArguments(const QByteArray &arguments);

    /// The arguments as they stand, even if some are missing. Nothing, with the fault shown, if they are no JSON
    /// object.
    std::optional<QByteArray> draft();
    /// The same, but the form must have no fault either. JSON is not checked against the schema.
    std::optional<QByteArray> validArguments();

    /// Since they were set, or marked as kept.
    bool isModified() const { return snapshot() != m_kept; }
    void markAsKept() { m_kept = snapshot(); }

private:
    enum Mode { FormMode, JsonMode };

    bool hasForm() const { return m_schema && m_schema->kind == Schema::Kind::Object; }
    void fill(const RawJson &arguments);
    void switchTo(Mode mode);
    void showMode(Mode mode);
    QString snapshot() const;

    SegmentedControl *m_modes;
    QScrollArea *m_scroller;
    QPlainTextEdit *m_json;
    ToneLabel *m_fault;
    SchemaField *m_form = nullptr;
    SchemaPtr m_schema;
    Mode m_mode = JsonMode;
    QString m_kept;
};

} // namespace patchbay
