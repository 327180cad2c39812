#pragma once

#include "core/base/json.h"
#include "core/config/settings.h"
#include "core/config/store/home.h"

namespace patchbay {

QString settingsFileOf(const Home &home);

/// These block. A missing file has no values, and a damaged one is an error.
Result<Settings> readSettings(const Home &home);
/// Refused if the file is damaged, or a newer Patchbay wrote it.
Status changeSettings(const Home &home, const Settings &changes);

Json settingToJson(const Setting &row, const QVariant &value);
/// Invalid if the JSON is not of the setting's type.
QVariant settingFromJson(const Setting &row, const Json &json);

} // namespace patchbay
