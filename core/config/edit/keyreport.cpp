#include "core/config/edit/keyreport.h"

#include "core/base/redactor.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/edit/entrytext.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entryreader.h"
#include "core/config/entry/keyvalues.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/yaml/yamlemitter.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

constexpr qsizetype maxSummaryLength = 1000;

const EntryKey *keyAt(const QStringList &steps)
{
    return steps.last().contains(u'.') ? nullptr : findEntryKey(steps.join(u'.'));
}

/// Gives each key a line of its own, which is its index in `places`. In the file, several may share one.
YamlValue withKeysNumbered(YamlValue value, const QStringList &steps, int line, QList<QStringList> &places)
{
    const EntryKey *key = steps.isEmpty() ? nullptr : keyAt(steps);
    const bool holdsKeys = value.isMap() && (steps.isEmpty() || (key && key->type == EntryKey::Type::Section));
    QList<YamlValue> items = value.items();
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (holdsKeys) {
            const QStringList place = steps + QStringList{value.keys()[i]};
            places.append(place);
            items[i] = withKeysNumbered(items[i], place, int(places.size() - 1), places);
        } else {
            items[i] = withKeysNumbered(items[i], {QString()}, line, places);
        }
    }
    if (!value.isScalar())
        value = value.isMap() ? YamlValue::map(value.keys(), items) : YamlValue::list(items);
    value.setLine(line);
    return value;
}

QString inlineText(const YamlValue &value)
{
    return value.isScalar() ? value.toText() : decodedValue(emitInline(value, {.inFlow = true}));
}

/// Only a bare reference says nothing of a secret.
QString whollyMasked(const YamlValue &value)
{
    static const QRegularExpression reference(R"(^(\$\{(env:)?\w+\})?\z)");
    return value.isScalar() && value.toText().contains(reference) ? value.toText() : secretMask.toString();
}

QString joinedItems(const EntryKey &key, const YamlValue &value)
{
    QStringList items;
    for (qsizetype i = 0; i < value.items().size(); ++i) {
        const QString text = value.items()[i].toText();
        if (value.isMap())
            items.append(value.keys()[i] + ": " + text);
        else
            items.append(key.type == EntryKey::Type::TextList && text.contains(u' ') ? u'"' + text + u'"' : text);
    }
    const bool isSpaced = key.type == EntryKey::Type::TextList || key.row.control == EntryKey::Control::Field;
    return items.join(isSpaced ? " " : ", ");
}

class KeyReporter
{
public:
    KeyReporter(const ConfigContents &contents, const YamlValue &entry)
        : m_root(contents.root)
        , m_typed(withoutWrapper(entry))
        , m_values(VariableExpander(contents.environment).expand(m_typed))
        , m_problems(problemsByKey(entry, contents.environment))
    {
        for (const QString &secret : readEntry({}, entry, contents.environment).secrets)
            m_redactor.add(secret);
    }

    KeyReport report()
    {
        KeyReport report;
        addStrays({}, m_typed, report.strays);
        for (const EntryKey &key : entryKeys()) {
            const bool isShown = appliesTo(key, m_values) || !effectiveValue(key, m_typed).isNull();
            if (key.row.control != EntryKey::Control::None && isShown)
                report.keys.append(stateOf(key));
        }
        return report;
    }

private:
    void addStrays(const QStringList &section, const YamlValue &map, QList<StrayKey> &strays)
    {
        for (qsizetype i = 0; i < map.keys().size(); ++i) {
            const QStringList steps = section + QStringList{map.keys()[i]};
            const YamlValue &value = map.items()[i];
            const EntryKey *key = keyAt(steps);
            if (!key || (!key->isEditable() && key->aliasOf.isEmpty() && !hasRightType(*key, value))) {
                const QList<Problem> problems = m_problems.take(steps);
                strays.append({steps, strayText(steps.last(), value, problems), key != nullptr, problems});
            } else if (key->type == EntryKey::Type::Section) {
                addStrays(steps, value, strays);
            }
        }
    }

    /// A misspelling of a secret's key is known by the key that its problem suggests.
    QString strayText(const QString &name, const YamlValue &value, const QList<Problem> &problems) const
    {
        const auto namesASecret = [](const Problem &problem) {
            return std::ranges::any_of(problem.cause.arguments(), [](const Message &part) {
                return part.isVerbatim() && (isSecretName(part.text()) || part.text() == "client_cert");
            });
        };
        if (isSecretName(name) || std::ranges::any_of(problems, namesASecret))
            return whollyMasked(value);
        return excerpt(m_redactor.maskKnown(inlineText(maskedValue(name, value))), maxSummaryLength);
    }

    KeyState stateOf(const EntryKey &key)
    {
        const YamlValue typed = effectiveValue(key, m_typed);
        KeyState state{.path = key.path,
                       .defaultValue = defaultValueOf(key, m_values, m_root),
                       .applies = appliesTo(key, m_values)};
        state.problems = takeProblems(key);
        const QString meant = canonicalText(key, effectiveValue(key, m_values)).value_or(state.defaultValue);
        state.isOn = key.hasSwitch() && (meant == "true" || (meant != "false" && state.defaultValue == "true"));
        state.isChanged = meant != state.defaultValue
                          || std::ranges::count(state.problems, Problem::Severity::Error, &Problem::severity) > 0;
        if (key.isEditable()) {
            state.text = textOf(key, typed);
        } else if (hasRightType(key, typed)) {
            state.text = excerpt(textOf(key, typed), maxSummaryLength);
            state.rules = key.row.control == EntryKey::Control::Rules ? rulesIn(typed).size() : 0;
            state.isChanged = !typed.isNull();
        }
        return state;
    }

    /// A problem of a whole section goes to the first of its keys.
    QList<Problem> takeProblems(const EntryKey &key)
    {
        const QStringList steps = key.path.split(u'.');
        QList<Problem> problems = m_problems.take(steps);
        if (steps.size() > 1)
            problems += m_problems.take({steps.first()});
        if (const EntryKey *alias = findAlias(key))
            problems += m_problems.take(alias->path.split(u'.'));
        return problems;
    }

    QString textOf(const EntryKey &key, const YamlValue &typed) const
    {
        if (key.secret == EntryKey::Secret::Always)
            return whollyMasked(typed);
        const QString name = key.path == "identity_header.value" ? m_typed["identity_header"]["name"].toText() : "";
        if (!typed.isScalar() && !hasRightType(key, typed))
            return strayText(name, typed, {});
        if (key.row.control == EntryKey::Control::Menu) {
            const QString option = canonicalText(key, typed).value_or(QString());
            const bool isListed = std::ranges::count(key.row.options, option, &EntryKey::Option::value) > 0;
            return isListed ? option : maskSecrets(name, option);
        }
        const YamlValue safe = key.secret == EntryKey::Secret::Never ? typed : maskedValue(name, typed);
        return safe.isScalar() ? safe.toText() : joinedItems(key, safe);
    }

    YamlValue m_root;
    YamlValue m_typed;
    YamlValue m_values;
    QMap<QStringList, QList<Problem>> m_problems; ///< Those that have no row yet.
    Redactor m_redactor;
};

} // namespace

Result<KeyReport> reportKeys(const ConfigContents &contents, const QString &name)
{
    const Result<YamlValue> entry = findEntry(contents, name);
    if (!entry)
        return entry.error();
    return KeyReporter(contents, *entry).report();
}

QMap<QStringList, QList<Problem>> problemsByKey(const YamlValue &entry, const Environment &environment)
{
    QList<QStringList> places{QStringList()};
    const ServerEntry numbered = readEntry({}, withKeysNumbered(entry, {}, 0, places), environment);
    QMap<QStringList, QList<Problem>> problems;
    for (Problem problem : numbered.problems) {
        const QStringList steps = places.value(std::exchange(problem.line, 0));
        problems[steps].append(problem);
    }
    return problems;
}

} // namespace patchbay
