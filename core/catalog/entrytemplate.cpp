#include "core/catalog/entrytemplate.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/entry/entrydraft.h"
#include "core/config/yaml/yamldocument.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

const QRegularExpression &inputPattern()
{
    static const QRegularExpression pattern(R"((?<!\$)\{([A-Za-z_][\w.-]*)\})");
    return pattern;
}

class TemplateFiller
{
public:
    TemplateFiller(const CatalogEntry &entry, const InputValues &values, const ValueWriter &write)
        : m_write(write)
    {
        for (const CatalogInput &input : entry.inputs) {
            const QString value = values.value(input.name).isEmpty() ? input.defaultValue : values[input.name];
            m_inputs.insert(input.name, input);
            if (input.kind != CatalogInput::Kind::Switch || value == "true" || input.defaultValue == "true")
                m_values.insert(input.name, value);
        }
    }

    Result<YamlValue> fill(const YamlValue &config)
    {
        if (const std::optional<Error> gap = gapIn(config["args"]))
            return *gap;
        YamlValue filled = fillValue({}, config).value_or(YamlValue::map());
        // `docker run -e NAME` only passes on a variable of `env`.
        if (config["command"].toText() == "docker") {
            QList<YamlValue> arguments = filled["args"].items();
            for (qsizetype i = arguments.size() - 1; i > 0; --i) {
                const QString name = arguments[i].toText();
                if (arguments[i - 1].toText() == "-e" && config["env"].contains(name) && !filled["env"].contains(name))
                    arguments.remove(--i, 2);
            }
            filled.set("args", YamlValue::list(arguments));
        }
        if (m_formsReference)
            return Error{ErrorKind::BadInput,
                         Message::tr("These values would form “${”, which reads a variable of .env. Change them.")};
        return filled;
    }

private:
    /// The later argument would be read as the earlier one.
    std::optional<Error> gapIn(const YamlValue &arguments) const
    {
        QString missing;
        for (const YamlValue &argument : arguments.items()) {
            if (!argument.isScalar() || argument.toText().startsWith(u'-'))
                continue;
            for (const QString &name : inputsNamedIn(argument.toText())) {
                if (!m_inputs.contains(name) || m_inputs[name].required)
                    continue;
                if (missing.isEmpty() && m_values.value(name).isEmpty())
                    missing = name;
                else if (!missing.isEmpty() && isComplete(argument))
                    return Error{
                        ErrorKind::BadInput,
                        Message::tr("“%1” needs a value too, or “%2” would take its place.").arg(missing).arg(name),
                        missing};
            }
        }
        return std::nullopt;
    }

    /// Nothing if it names an input that has no value.
    std::optional<YamlValue> fillValue(const QString &key, const YamlValue &value)
    {
        if (!value.isMap() && !isComplete(value) && key != "args")
            return std::nullopt;
        if (value.isList())
            return YamlValue::list(fillItems(value));
        if (value.isScalar())
            return value.toText().contains(u'{') ? YamlValue::text(fillText(key, value.toText())) : value;
        YamlValue map = YamlValue::map();
        for (const QString &name : value.keys()) {
            if (const std::optional<YamlValue> member = fillValue(name, value[name]))
                map.append(name, *member);
        }
        return map.keys().isEmpty() ? std::nullopt : std::optional(map);
    }

    QList<YamlValue> fillItems(const YamlValue &list)
    {
        QList<YamlValue> items;
        for (const YamlValue &item : list.items()) {
            const std::optional<YamlValue> filled = fillValue({}, item);
            if (filled && filled->isList())
                items += filled->items();
            else if (filled && (!filled->toText().isEmpty() || item.toText().isEmpty()))
                items.append(*filled);
        }
        return items;
    }

    bool isComplete(const YamlValue &value) const
    {
        return std::ranges::all_of(value.items(), std::bind_front(&TemplateFiller::isComplete, this))
               && std::ranges::none_of(inputsNamedIn(value.toText()), [this](const QString &name) {
                      return m_inputs.contains(name) && m_values.value(name).isEmpty();
                  });
    }

    QString fillText(const QString &key, QString text)
    {
        InputValues values = m_values;
        if (key.compare("Authorization", Qt::CaseInsensitive) == 0)
            adoptTypedScheme(text, values);

        QString filled;
        QString literal; // The same, without the references that are meant.
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : inputPattern().globalMatch(text)) {
            const auto input = m_inputs.constFind(match.captured(1));
            if (input == m_inputs.cend())
                continue;
            const QString before = text.sliced(copied, match.capturedStart() - copied);
            const QString value = values.value(input->name);
            filled += before + written(*input, value, key == "url" && match.capturedStart() > 0);
            literal += before + (isVariableReference(value) ? "_" : value);
            copied = match.capturedEnd();
        }
        m_formsReference |= (literal + text.sliced(copied)).count("${") > text.count("${");
        return filled + text.sliced(copied);
    }

    QString written(const CatalogInput &input, const QString &value, bool isInUrl) const
    {
        if (input.kind == CatalogInput::Kind::Switch)
            return value == "true" ? QString() : "=false";
        if (isVariableReference(value) || value == u'<' + input.name.toUpper() + u'>')
            return value;
        const QString text = isInUrl ? QString::fromLatin1(QUrl::toPercentEncoding(value, ":/,")) : value;
        return m_write ? m_write(input, text) : text;
    }

    /// People paste `Bearer abc` as often as `abc`, and some servers take another scheme.
    static void adoptTypedScheme(QString &text, InputValues &values)
    {
        static const QRegularExpression withScheme(R"(^\w+ \{([^{}]+)\}\z)");
        static const QRegularExpression typedScheme(R"(^([A-Za-z][\w-]{1,11}) +(\S+)\z)");
        const QString name = withScheme.match(text).captured(1);
        if (const QRegularExpressionMatch typed = typedScheme.match(values.value(name)); typed.hasMatch()) {
            text = typed.captured(1) + " {" + name + u'}';
            values[name] = typed.captured(2);
        }
    }

    const ValueWriter &m_write;
    QHash<QString, CatalogInput> m_inputs;
    InputValues m_values;
    bool m_formsReference = false;
};

QString shownWord(const QString &word)
{
    static const QRegularExpression plain(R"(^[\w@:=+,./~<>•-]+\z)");
    return word.contains(plain) ? word : quotedForShell(word);
}

} // namespace

QStringList inputsNamedIn(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : inputPattern().globalMatch(text))
        names.append(match.captured(1));
    return names;
}

bool isVariableReference(const QString &text)
{
    static const QRegularExpression reference(R"(^\$\{[A-Za-z_]\w*\}\z)");
    return text.contains(reference);
}

Result<YamlValue> fillTemplate(const CatalogEntry &entry, const InputValues &values, const ValueWriter &write)
{
    if (!entry.refusal.isEmpty())
        return Error{ErrorKind::InvalidEntry, Message::tr("%1 cannot be added. %2").arg(entry.id).arg(entry.refusal)};
    const Result<YamlDocument> document = parseYaml(entry.config);
    if (!document)
        return document.error();
    return TemplateFiller(entry, values, write).fill(document->root.value);
}

InputValues withPlaceholders(const CatalogEntry &entry, InputValues values)
{
    for (const CatalogInput &input : entry.inputs) {
        if (input.needsValue() && values.value(input.name).isEmpty())
            values[input.name] = u'<' + input.name.toUpper() + u'>';
    }
    return values;
}

std::optional<SandboxPolicy> filledSandbox(const CatalogEntry &entry, const InputValues &values)
{
    if (!entry.sandbox)
        return std::nullopt;
    SandboxPolicy policy = *entry.sandbox;
    for (QStringList *folders : {&policy.read, &policy.write}) {
        for (QString &folder : *folders) {
            if (const QStringList inputs = inputsNamedIn(folder); !inputs.isEmpty())
                folder = values.value(inputs.first());
        }
        folders->removeAll(QString());
    }
    return policy;
}

QList<Message> exposureWarnings(const CatalogEntry &entry, const InputValues &values)
{
    const Result<YamlDocument> document = parseYaml(entry.config);
    const YamlValue arguments = document ? document->root.value["args"] : YamlValue();
    QStringList names;
    for (const YamlValue &argument : arguments.items()) {
        for (const YamlValue &word : argument.isList() ? argument.items() : QList{argument})
            names += inputsNamedIn(word.toText());
    }
    QList<Message> warnings;
    for (const CatalogInput &input : entry.inputs) {
        const QString value = values.value(input.name).trimmed();
        if (input.kind == CatalogInput::Kind::Text && names.contains(input.name) && value != input.defaultValue
            && (isVariableReference(value) || !findSecrets({}, value).isEmpty()))
            warnings.append(
                Message::tr(
                    "“%1” is passed as an argument. While the server runs, other users of the machine can read any password in it, even one that is kept in .env.")
                    .arg(input.name));
    }
    return warnings;
}

QString shownCommand(const CatalogEntry &entry, const InputValues &values)
{
    const Result<YamlValue> config =
        fillTemplate(entry, withPlaceholders(entry, values), [](const CatalogInput &input, const QString &value) {
            if (input.kind == CatalogInput::Kind::Secret)
                return secretMask.toString();
            // A stranger's default is never hidden from the user.
            return input.kind == CatalogInput::Kind::Text && value != input.defaultValue ? maskSecrets({}, value)
                                                                                         : value;
        });
    if (!config)
        return config.error().message.toString();
    const EntryDraft draft = draftOf({}, *config);
    QStringList lines;
    for (const auto &[name, value] : draft.environment)
        lines.append(name + u'=' + shownWord(value));
    QStringList words = QStringList{draft.command} + draft.arguments;
    std::ranges::transform(words, words.begin(), shownWord);
    lines.append(draft.url.isEmpty() ? words.join(u' ') : draft.url);
    for (const auto &[name, value] : draft.headers)
        lines.append(name + ": " + value);
    return lines.join(u'\n');
}

} // namespace patchbay
