#include "core/engine/servers/samplingguard.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

Error refusal(const Message &cause)
{
    return {ErrorKind::NotAllowed, cause};
}

} // namespace

Status SamplingGuard::admit(const SamplingSettings &settings, Json &params, bool isRepeat)
{
    if (!settings.enabled || !params.is_object())
        return refusal(Message::tr("Sampling is off for this server. To allow it, set “sampling.enabled”."));
    std::erase_if(m_lastMinute, [this](Instant time) { return m_clock.since(time) >= std::chrono::minutes(1); });
    if (!isRepeat && std::ssize(m_lastMinute) >= settings.maxPerMinute)
        return refusal(Message::tr("The server has used its %1 sampling requests a minute (“sampling.max_rpm”).")
                           .arg(settings.maxPerMinute));

    // A hint is a part of a model's name.
    const Json &hints = member(member(params, "modelPreferences"), "hints");
    QStringList models = settings.model.isEmpty() ? settings.allowedModels : QStringList{settings.model};
    if (settings.model.isEmpty() && !hints.empty()) {
        models.removeIf([&](const QString &model) {
            return std::ranges::none_of(hints, [&](const Json &hint) {
                return model.contains(textOf(member(hint, "name")), Qt::CaseInsensitive);
            });
        });
        if (models.isEmpty() && !settings.allowedModels.isEmpty())
            return refusal(Message::tr("The server asks for a model that is not in “sampling.allowed_models”."));
    }
    if (!models.isEmpty()) {
        Json preferences = member(params, "modelPreferences").is_object() ? params["modelPreferences"] : Json::object();
        preferences["hints"] = Json::array();
        for (const QString &model : std::as_const(models))
            preferences["hints"].push_back({{"name", model}});
        params["modelPreferences"] = std::move(preferences);
    }
    if (const Json &tokens = member(params, "maxTokens"); !tokens.is_number() || tokens > settings.maxTokens)
        params["maxTokens"] = settings.maxTokens;
    if (!isRepeat)
        m_lastMinute.push_back(m_clock.now());
    return Done{};
}

/// An allowed name also covers its dated releases.
Status SamplingGuard::checkModel(const SamplingSettings &settings, const Json &result)
{
    const QString model = textOf(member(result, "model"));
    const QString undated = QString(model).remove(QRegularExpression(R"(-(\d{8}|\d{4}-\d\d-\d\d)$)"));
    const auto covers = [&](const QString &allowed) {
        return QStringList{model, undated}.contains(allowed, Qt::CaseInsensitive);
    };
    if (settings.allowedModels.isEmpty() || std::ranges::any_of(settings.allowedModels, covers))
        return Done{};
    return refusal(Message::tr("The agent answered with the model “%1”, which is not in “sampling.allowed_models”.")
                       .arg(excerpt(model, 80)));
}

void SamplingGuard::recordRequest(const QString &key)
{
    constexpr size_t maxRemembered = 1000;
    std::erase_if(m_asked, [&](const auto &asked) { return asked.first == key; });
    if (m_asked.size() == maxRemembered)
        m_asked.pop_front();
    m_asked.emplace_back(key, m_clock.now());
}

bool SamplingGuard::hasRecorded(const QString &key) const
{
    return std::ranges::count(m_asked, key, &std::pair<QString, Instant>::first) > 0;
}

Status SamplingGuard::checkInTime(const SamplingSettings &settings, const QString &key) const
{
    const auto asked = std::ranges::find(m_asked, key, &std::pair<QString, Instant>::first);
    if (asked == m_asked.end() || m_clock.since(asked->second) <= settings.timeout)
        return Done{};
    return refusal(Message::tr("The agent’s model took longer than the %1 s of “sampling.timeout”.")
                       .arg(secondsText(settings.timeout)));
}

} // namespace patchbay
