#include "models/secrets/draftvariables.h"

#include "core/base/secrets.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

const QRegularExpression &draftReference()
{
    static const QRegularExpression reference(R"(\$\{(?:env:)?([\w.-]+)\})");
    return reference;
}

/// `visit` gets each key that replaces a reference, the value as it was with that reference, and the value as it is.
void forEachTypedKey(EntryDraft base, EntryDraft &draft,
                     const std::function<void(const std::pair<QString, QString> &, const QString &, QString &)> &visit)
{
    const auto compare = [&](const QString &name, const QString &before, QString &after) {
        const QRegularExpressionMatch reference = draftReference().match(before);
        const QString prefix = before.left(reference.capturedStart());
        const QString suffix = before.mid(reference.capturedEnd());
        const qsizetype length = after.size() - prefix.size() - suffix.size();
        if (!reference.hasMatch() || length <= 0 || !after.startsWith(prefix) || !after.endsWith(suffix))
            return;
        const QString key = after.sliced(prefix.size(), length);
        const bool isSecret = isSecretName(reference.captured(1)) || !findSecrets(name, prefix + key).isEmpty();
        if (isSecret && !key.contains("${") && !key.contains(secretMask))
            visit({reference.captured(1), key}, before, after);
    };

    compare({}, base.url, draft.url);
    for (const auto values : {&EntryDraft::environment, &EntryDraft::headers}) {
        for (auto &[name, value] : draft.*values) {
            const auto before = std::ranges::find(base.*values, name, &NamedValues::value_type::first);
            if (before != (base.*values).end())
                compare(name, before->second, value);
        }
    }
    // An argument is the same one if it stands in the same place after the same flag, and has not only moved.
    const QStringList arguments = draft.arguments;
    for (qsizetype i = 0; i < std::min(arguments.size(), base.arguments.size()); ++i) {
        const QString flag = argumentName(arguments, i);
        if (flag == argumentName(base.arguments, i) && !arguments.contains(base.arguments[i])
            && !base.arguments.contains(arguments[i]))
            compare(flag, base.arguments[i], draft.arguments[i]);
    }
}

} // namespace

QStringList variablesIn(EntryDraft draft)
{
    QStringList names;
    forEachValue(draft, [&](const QString &, const QString &value) {
        for (const QRegularExpressionMatch &match : draftReference().globalMatch(value))
            names.append(match.captured(1));
    });
    names.removeDuplicates();
    return names;
}

EntryDraft RevealedKeys::fillIn(EntryDraft draft, const NamedValues &values)
{
    forEachValue(draft, [&](const QString &name, QString &value) {
        const QString typed = value;
        QString shown;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : draftReference().globalMatch(typed)) {
            const auto found = std::ranges::find(values, match.captured(1), &NamedValues::value_type::first);
            const QString key = found == values.end() ? QString() : found->second;
            const bool isSecret = isSecretName(match.captured(1))
                                  || !findSecrets(name, typed.first(match.capturedStart()) + key).isEmpty();
            if (key.isEmpty() || key != key.simplified() || !isSecret)
                continue;
            m_keys.insert(match.captured(1), key);
            shown += typed.sliced(copied, match.capturedStart() - copied) + key;
            copied = match.capturedEnd();
        }
        value = shown + typed.sliced(copied);
        m_typed.insert({name, value}, typed);
    });
    return draft;
}

EntryDraft RevealedKeys::withReferences(EntryDraft draft) const
{
    constexpr qsizetype minDistinctLength = 6; // A shorter key may stand in other text by chance.
    forEachValue(draft, [this](const QString &name, QString &value) {
        if (const auto untouched = m_typed.constFind({name, value}); untouched != m_typed.cend()) {
            value = *untouched;
            return;
        }
        for (const auto &[variable, key] : m_keys.asKeyValueRange()) {
            const QRegularExpression wholeKey(R"((?<![\w-]))" + QRegularExpression::escape(key) + R"((?![\w-]))");
            if (key.size() >= minDistinctLength)
                value.replace(wholeKey, "${" + variable + u'}');
        }
    });
    return draft;
}

NamedValues keysTypedOverVariables(const EntryDraft &base, EntryDraft draft)
{
    NamedValues keys;
    forEachTypedKey(base, draft, [&](const std::pair<QString, QString> &key, const QString &, const QString &) {
        if (std::ranges::count(keys, key.first, &NamedValues::value_type::first) == 0)
            keys.append(key);
    });
    return keys;
}

EntryDraft withVariablesKept(const EntryDraft &base, EntryDraft draft, const NamedValues &keys)
{
    forEachTypedKey(base, draft, [&](const std::pair<QString, QString> &key, const QString &before, QString &value) {
        if (keys.contains(key))
            value = before;
    });
    return draft;
}

bool isServerSecretName(const QString &variable)
{
    return variable.startsWith("MCP_");
}

bool isProviderKeyName(const QString &variable)
{
    static const QRegularExpression provider(
        "^(AIRTABLE|ANTHROPIC|AWS|AZURE|BRAVE_SEARCH|BROWSERBASE|DASHSCOPE|DEEPSEEK|DISCORD|ELEVENLABS|EXA|FAL|FIRECRAWL|"
        "FIREWORKS|GEMINI|GLM|GOOGLE|HERMES|HF|KIMI|LINEAR|MATRIX|MINIMAX|MISTRAL|NOTION|NVIDIA|OLLAMA|OPENAI|"
        "OPENROUTER|SLACK|TAVILY|TELEGRAM|XAI|ZAI)_|^GITHUB_TOKEN$");
    return provider.match(variable).hasMatch();
}

} // namespace patchbay
