#pragma once

#include "core/base/json.h"
#include "core/catalog/catalogentry.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

/// A member of a server.json, by its name in camelCase. Schemas before September 2025 spelt it in snake_case.
const Json &fieldOf(const Json &object, std::string_view name);
/// The same as text. A number or a boolean counts, since publishers write those too.
QString fieldText(const Json &object, std::string_view name);
/// The items of a list, and none if it is something else.
const Json &fieldList(const Json &object, std::string_view name);

/// Gathers the inputs of one package or remote of a server.json, while its values become a template. A `field` is what
/// the schema calls an Input: a variable, a header or an argument.
class InputCollector
{
public:
    /// The field's fixed value, with an input for each `{variable}` in it; or else an input for all of it.
    QString templateOf(const Json &field, const QString &name);
    /// Asks for each `{variable}` of `text`, whether `field` declares it or not.
    QString withVariables(const QString &text, const Json &field, bool isRequired);
    /// `{NAME}` for a new input.
    QString ask(const Json &field, const QString &name);
    QString askSwitch(const Json &field, const QString &name);
    /// For the word `true` or `false`.
    QString askBoolean(const Json &field, const QString &name);
    /// Makes each input that `text` names a required one.
    void require(const QString &text);

    /// What `text` becomes with each default and choice of its inputs. An input that has none stays as `{NAME}`.
    /// Too many combinations are a refusal.
    QStringList presetsOf(const QString &text);
    /// Whether `text` names an optional input that has a default.
    bool hasOptionalDefault(const QString &text) const;

    /// The secret input that `text` names, if any. Valid until the next call that asks.
    const CatalogInput *secretIn(const QString &text) const;
    /// Those that `config` names, the needed ones first.
    QList<CatalogInput> inputsOf(const QByteArray &config) const;

    /// Only the first reason is kept.
    void refuse(const Message &reason);
    const Message &refusal() const { return m_refusal; }
    void note(const Message &note);
    const QList<Message> &notes() const { return m_notes; }

private:
    CatalogInput inputOf(const Json &field, const QString &name);

    QList<CatalogInput> m_inputs;
    QList<Message> m_notes;
    Message m_refusal;
};

} // namespace patchbay
