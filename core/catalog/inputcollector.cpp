#include "core/catalog/inputcollector.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/catalog/entrytemplate.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString scalarText(const Json &value)
{
    return value.is_number() || value.is_boolean() ? QString::fromUtf8(dumpJson(value)) : textOf(value);
}

/// Many a key lacks `isSecret`, so the name counts too, unless the field is plainly a setting.
bool holdsSecret(const Json &field, const CatalogInput &input)
{
    const QString format = fieldText(field, "format");
    const bool isSetting = (!format.isEmpty() && format != "string") || !input.choices.isEmpty()
                           || (!input.defaultValue.isEmpty() && findSecrets(input.name, input.defaultValue).isEmpty());
    static const QRegularExpression aboutSecret(
        R"(([-_](url|uri|filepath|endpoint|host|port|issuer|audience|scopes?|provider|enabled?|ttl|ms|limit|prefix)|^oauth_client_id)$)",
        QRegularExpression::CaseInsensitiveOption);
    return fieldOf(field, "isSecret") == true
           || (!isSetting && isSecretName(input.name) && !input.name.contains(aboutSecret));
}

} // namespace

const Json &fieldOf(const Json &object, std::string_view name)
{
    if (const Json &value = member(object, name); !value.is_null())
        return value;
    std::string older;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z')
            older += {'_', char(letter - 'A' + 'a')};
        else
            older += letter;
    }
    return member(object, older);
}

QString fieldText(const Json &object, std::string_view name)
{
    return scalarText(fieldOf(object, name));
}

const Json &fieldList(const Json &object, std::string_view name)
{
    static const Json none = Json::array();
    const Json &list = fieldOf(object, name);
    return list.is_array() ? list : none;
}

QString InputCollector::templateOf(const Json &field, const QString &name)
{
    static const QRegularExpression placeholder(R"(^<[^<>]+>\z)");
    const QString value = fieldText(field, "value");
    if (value.isEmpty())
        return ask(field, name);
    if (!value.contains(placeholder))
        return withVariables(value, field, fieldOf(field, "isRequired") == true);
    const QString text = ask(field, name);
    m_inputs.last().required = true;
    return text;
}

QString InputCollector::withVariables(const QString &text, const Json &field, bool isRequired)
{
    const QStringList names = inputsNamedIn(text);
    for (const QString &name : names) {
        const Json &declared = member(fieldOf(field, "variables"), name.toStdString());
        CatalogInput input = inputOf(declared, name);
        input.required |= isRequired;
        if (input.help.english.isEmpty())
            input.help.english = excerpt(fieldText(field, "description"), 300);
        if (fieldOf(field, "isSecret") == true && (names.size() == 1 || !declared.is_object())) {
            input.kind = CatalogInput::Kind::Secret;
            input.defaultValue.clear();
        }
        const auto known = std::ranges::find(m_inputs, name, &CatalogInput::name);
        if (known == m_inputs.end()) {
            m_inputs.append(input);
            continue;
        }
        input.required |= known->required;
        known->required = input.required;
        if (input.kind == CatalogInput::Kind::Secret)
            *known = input;
    }
    return text;
}

QString InputCollector::ask(const Json &field, const QString &name)
{
    static const QRegularExpression odd(R"(^[^A-Za-z_]+|[^\w.-]+)");
    QString stem = name.left(80).remove(odd);
    if (stem.isEmpty())
        stem = "value";
    QString unique = stem;
    for (int number = 2; std::ranges::count(m_inputs, unique, &CatalogInput::name) > 0; ++number)
        unique = stem + u'_' + QString::number(number);
    m_inputs.append(inputOf(field, unique));
    return u'{' + unique + u'}';
}

QString InputCollector::askSwitch(const Json &field, const QString &name)
{
    const QString text = ask(field, name);
    CatalogInput &input = m_inputs.last();
    const QString stated = fieldText(field, "default").toLower();
    input.kind = CatalogInput::Kind::Switch;
    input.defaultValue = stated == "true" || (stated.isEmpty() && input.required) ? "true" : "false";
    input.required = false;
    input.choices.clear();
    return text;
}

QString InputCollector::askBoolean(const Json &field, const QString &name)
{
    const QString text = ask(field, name);
    CatalogInput &input = m_inputs.last();
    input.kind = CatalogInput::Kind::Text;
    input.defaultValue = fieldText(field, "default");
    if (input.choices.isEmpty())
        input.choices = {"true", "false"};
    return text;
}

void InputCollector::require(const QString &text)
{
    const QStringList names = inputsNamedIn(text);
    for (CatalogInput &input : m_inputs)
        input.required |= names.contains(input.name);
}

QStringList InputCollector::presetsOf(const QString &text)
{
    constexpr qsizetype maxPresets = 256;
    QStringList presets{text};
    for (const CatalogInput &input : std::as_const(m_inputs)) {
        const QString mark = u'{' + input.name + u'}';
        QStringList values = input.choices + QStringList{input.defaultValue};
        values.removeAll(QString());
        if (values.isEmpty() || !text.contains(mark))
            continue;
        const qsizetype longest = std::ranges::max(values, {}, &QString::size).size();
        if (presets.size() * values.size() > maxPresets || text.count(mark) * longest > 4096) {
            refuse(Message::tr("Its registry entry is too large."));
            return {};
        }
        for (const QString &preset : std::exchange(presets, {})) {
            for (const QString &value : std::as_const(values))
                presets.append(QString(preset).replace(mark, QString(value).remove(u'{')));
        }
    }
    return presets;
}

bool InputCollector::hasOptionalDefault(const QString &text) const
{
    const QStringList names = inputsNamedIn(text);
    return std::ranges::any_of(m_inputs, [&](const CatalogInput &input) {
        return names.contains(input.name) && !input.required && !input.defaultValue.isEmpty();
    });
}

CatalogInput InputCollector::inputOf(const Json &field, const QString &name)
{
    static const QRegularExpression folderName("dir|folder|workspace", QRegularExpression::CaseInsensitiveOption);
    CatalogInput input{.name = name,
                       .required = fieldOf(field, "isRequired") == true,
                       .label = {name},
                       .help = {excerpt(fieldText(field, "description"), 300)},
                       .defaultValue = fieldText(field, "default")};
    for (const Json &choice : fieldList(field, "choices"))
        input.choices.append(scalarText(choice));

    if (holdsSecret(field, input)) {
        input.kind = CatalogInput::Kind::Secret;
        input.defaultValue.clear(); // A published key is an example.
        input.choices.clear();
    } else if (fieldText(field, "format") == "filepath" && name.contains(folderName)) {
        input.kind = CatalogInput::Kind::Folder;
    }
    // The entry is started as a child process, whatever the server would do by default.
    if (name.endsWith("transport", Qt::CaseInsensitive) && input.defaultValue.contains(QRegularExpression("http|sse"))
        && (input.choices.isEmpty() || input.choices.contains("stdio"))) {
        note(Message::tr("“%1” is set to stdio, the transport that the package declares.").arg(name));
        input.defaultValue = "stdio";
    }
    return input;
}

const CatalogInput *InputCollector::secretIn(const QString &text) const
{
    const QStringList names = inputsNamedIn(text);
    const auto found = std::ranges::find_if(m_inputs, [&](const CatalogInput &input) {
        return input.kind == CatalogInput::Kind::Secret && names.contains(input.name);
    });
    return found == m_inputs.end() ? nullptr : &*found;
}

QList<CatalogInput> InputCollector::inputsOf(const QByteArray &config) const
{
    QList<CatalogInput> inputs = m_inputs;
    inputs.removeIf([&](const CatalogInput &input) { return !config.contains('{' + input.name.toUtf8() + '}'); });
    std::ranges::stable_partition(inputs, &CatalogInput::needsValue);
    return inputs;
}

void InputCollector::refuse(const Message &reason)
{
    if (m_refusal.isEmpty())
        m_refusal = reason;
}

void InputCollector::note(const Message &note)
{
    if (!m_notes.contains(note))
        m_notes.append(note);
}

} // namespace patchbay
