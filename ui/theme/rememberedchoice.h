#pragma once

#include <QMetaEnum>
#include <QSettings>

namespace patchbay {

/// A Q_ENUM in the settings, by its name.

template<typename Choice>
Choice rememberedChoice(const char *key, Choice usual)
{
    const int value = QMetaEnum::fromType<Choice>().keyToValue(QSettings().value(key).toByteArray().constData());
    return value < 0 ? usual : Choice(value);
}

template<typename Choice>
void rememberChoice(const char *key, Choice choice)
{
    QSettings().setValue(key, QMetaEnum::fromType<Choice>().valueToKey(int(choice)));
}

} // namespace patchbay
