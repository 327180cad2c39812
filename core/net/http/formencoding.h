#pragma once

#include "core/base/json.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace patchbay {

/// application/x-www-form-urlencoded. QUrlQuery is not quite that: it leaves `+` alone in both directions.
using FormFields = QList<std::pair<QString, QString>>;

/// Fields with an empty value are left out, as OAuth treats them as absent.
QByteArray encodeForm(const FormFields &fields);
FormFields decodeForm(const QByteArray &text);

/// The first field of that name, or an empty string.
QString fieldValue(const FormFields &fields, const QString &name);

/// The fields of a body that is a JSON object or else a form, as providers send either.
Json fieldsIn(const QByteArray &body);

} // namespace patchbay
