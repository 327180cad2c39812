#include "core/config/entry/entrykeys.h"

namespace patchbay {

namespace {

/// A value of the wrong type leaves the default. checkEntryKeys() reports it.
template<typename T>
void assign(T &member, const YamlValue &value)
{
    if constexpr (std::is_same_v<T, bool>) {
        member = value.toBool().value_or(member);
    } else if constexpr (std::is_integral_v<T>) {
        const double maximum = std::min(double(std::numeric_limits<T>::max()), 1e9);
        member = T(std::clamp(value.toNumber().value_or(double(member)), 0.0, maximum));
    } else if constexpr (std::is_same_v<T, Duration>) {
        member = value.toNumber() == 0 ? Duration::zero() : value.toDuration().value_or(member);
    } else if constexpr (std::is_same_v<T, QStringList>) {
        for (const YamlValue &item : value.isList() ? value.items() : QList{value})
            member.append(item.toText());
        member.removeAll(QString());
    } else if (const QString text = value.toText().trimmed(); !text.isEmpty()) {
        member = text;
    }
}

/// `Members` lead from the entry to the member.
template<auto... Members>
void into(ServerEntry &entry, const YamlValue &value)
{
    assign((entry.*....*Members), value);
}

} // namespace

/// The form writes new keys in the order of their rows.
const QList<EntryKey> &entryKeys()
{
    using enum EntryKey::Type;
    using enum EntryKey::Secret;
    using enum EntryKey::Servers;
    using Entry = ServerEntry;
    using Draft = EntryDraft;
    using OAuth = OAuthSettings;
    static const QList<EntryKey> keys{
        {.path = "command", .type = Text, .secret = IfItLooksLikeOne, .formField = &Draft::command, .formFor = Local},
        {.path = "args",
         .type = TextList,
         .secret = IfItLooksLikeOne,
         .formField = &Draft::arguments,
         .formFor = Local},
        {.path = "cwd", .type = Text, .formField = &Draft::workingDirectory, .formFor = Local},
        {.path = "env",
         .type = TextMap,
         .secret = IfItLooksLikeOne,
         .formField = &Draft::environment,
         .formFor = Local},
        {.path = "url", .type = Text, .secret = IfItLooksLikeOne, .formField = &Draft::url},
        {.path = "transport", .type = Text, .formField = &Draft::transport, .formFor = Remote},
        {.path = "headers",
         .type = TextMap,
         .secret = IfItLooksLikeOne,
         .formField = &Draft::headers,
         .formFor = Remote},
        {.path = "timeout", .type = Seconds, .store = into<&Entry::callTimeout>, .formField = &Draft::callTimeout},
        {.path = "connect_timeout",
         .type = Seconds,
         .store = into<&Entry::connectTimeout>,
         .formField = &Draft::connectTimeout},
        {"identity_header", Section},
        {"identity_header.name", Text},
        {"identity_header.value_from", Text},
        {"identity_header.value", Text},
        {"protocol", Choice, nullptr, {"auto", "stateless", "legacy", "modern", "handshake", "2026-07-28"}},
        {"enabled", Flag, into<&Entry::enabled>},
        {"disabled", Flag},
        {"lazy", Flag, into<&Entry::lazy>},
        {"lifecycle", Section},
        {"lifecycle.idle_timeout_seconds", SecondsOrOff, into<&Entry::idleTimeout>},
        {"lifecycle.max_lifetime_seconds", SecondsOrOff, into<&Entry::maxLifetime>},
        // Of two rows for one member, the later wins.
        {"idle_timeout_seconds", SecondsOrOff, into<&Entry::idleTimeout>},
        {"max_lifetime_seconds", SecondsOrOff, into<&Entry::maxLifetime>},
        {"keepalive_interval", SecondsOrOff},
        {"ssl_verify", FlagOrText},
        {"client_cert", TextOrList},
        {"client_key", Text},
        {"auth", Text},
        {"trust", FlagOrText},
        {"tools", Section},
        {"tools.include", TextOrList},
        {"tools.exclude", TextOrList},
        {"tools.resources", Flag, into<&Entry::filter, &ToolFilter::resources>},
        {"tools.prompts", Flag, into<&Entry::filter, &ToolFilter::prompts>},
        {"sampling", Section},
        {"sampling.enabled", Flag, into<&Entry::sampling, &SamplingSettings::enabled>},
        {"sampling.max_tokens_cap", Count, into<&Entry::sampling, &SamplingSettings::maxTokens>},
        {"sampling.timeout", Seconds, into<&Entry::sampling, &SamplingSettings::timeout>},
        {"sampling.max_rpm", Count, into<&Entry::sampling, &SamplingSettings::maxPerMinute>},
        {"sampling.allowed_models", TextOrList, into<&Entry::sampling, &SamplingSettings::allowedModels>},
        {"sampling.model", Text, into<&Entry::sampling, &SamplingSettings::model>},
        {"elicitation", Section},
        {"elicitation.enabled", Flag, into<&Entry::connection, &ConnectionSettings::offersElicitation>},
        {"elicitation.timeout", Seconds, into<&Entry::elicitationTimeout>},
        {"oauth", Section},
        {"oauth.client_id", Text, into<&Entry::oauth, &OAuth::clientId>},
        {.path = "oauth.client_secret",
         .type = Text,
         .store = into<&Entry::oauth, &OAuth::clientSecret>,
         .secret = Always},
        {.path = "oauth.token_endpoint_auth_method",
         .type = Choice,
         .store = into<&Entry::oauth, &OAuth::clientAuthMethod>,
         .choices = {"none", "client_secret_basic", "client_secret_post"}},
        {"oauth.scope", TextOrList, into<&Entry::oauth, &OAuth::scopes>},
        {"oauth.client_name", Text, into<&Entry::oauth, &OAuth::clientName>},
        {"oauth.flow", Choice, nullptr, {"browser", "device", "client_credentials"}},
        {"oauth.timeout", Seconds, into<&Entry::oauth, &OAuth::timeout>},
        {"oauth.redirect_host", Text, into<&Entry::oauth, &OAuth::redirectHost>},
        {"oauth.redirect_port", Port, into<&Entry::oauth, &OAuth::redirectPort>},
        {"oauth.redirect_uri", Text, into<&Entry::oauth, &OAuth::redirectUri>},
        {"oauth.client_metadata_url", Text, into<&Entry::oauth, &OAuth::clientMetadataUrl>},
        {"oauth.cimd", Flag},
        {"oauth.issuer", Text, into<&Entry::oauth, &OAuth::issuer>},
        {"oauth.resource", FlagOrText},
        {"oauth.assume_pkce", Flag, into<&Entry::oauth, &OAuth::assumesPkce>},
        {"oauth.user_agent", Text, into<&Entry::oauth, &OAuth::userAgent>},
    };
    return keys;
}

YamlValue EntryKey::valueIn(const YamlValue &entry) const
{
    const YamlValue *value = &entry;
    for (const QStringView step : path.tokenize(u'.')) {
        const qsizetype index = value->keys().indexOf(step);
        if (index < 0)
            return {};
        value = &value->items()[index];
    }
    return *value;
}

} // namespace patchbay
