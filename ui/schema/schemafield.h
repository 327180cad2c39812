#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QWidget>

#include <nlohmann/json.hpp>

namespace patchbay {

/// The editor for one value of a JSON Schema.
class SchemaField : public QWidget
{
    Q_OBJECT

public:
    /// What has no editor of its own, or lies too deep or beyond a few hundred editors, is typed as JSON. `path` names
    /// the widgets, and `initial` is used in place of the schema's default unless it is null.
    static SchemaField *make(const Json &schema, const QString &path, bool isRequired, const Json &initial = {});

    /// Null if nothing was entered. An object has marked its own faults by then.
    virtual Result<Json> read() = 0;

protected:
    static Error fault(const QString &text) { return {ErrorKind::BadInput, Message::verbatim(text)}; }
    /// For a count of characters or items, or a number, against the schema's two keys.
    static Status checkRange(double value, const Json &schema, const char *minKey, const char *maxKey);
};

} // namespace patchbay
