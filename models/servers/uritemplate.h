#pragma once

#include "core/base/json.h"

#include <QStringList>

/// RFC 6570 templates, for values that are texts.
namespace patchbay {

QStringList variablesIn(const QString &uriTemplate);
/// A variable that `values` lacks is left out.
QString expandedTemplate(const QString &uriTemplate, const Json &values);

} // namespace patchbay
