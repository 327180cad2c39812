#include "ui/tools/overridedialog.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "ui/form/namedvalueseditor.h"
#include "ui/widgets/labels.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace patchbay {

OverrideDialog::OverrideDialog(ServerStore &store, const QString &server, const QString &tool, QWidget *parent)
    : Dialog("overrideDialog", tr("Customize %1").arg(excerpt(tool, 100)), parent)
    , m_store(store)
    , m_former(store.host().config().agents.overrideOf(server, tool))
    , m_name(textField("overrideName", tool))
    , m_description(new QPlainTextEdit(m_former.description))
    , m_pins(new NamedValuesEditor("overridePins", tr("Pin an argument")))
    , m_parameterNames(paragraph(mutedLabel()))
    , m_unknownPin(new ToneLabel(Tone::Attention, fonts::secondary()))
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_save(pushButton("saveOverride", tr("Save")))
{
    m_name->setText(m_former.name);
    m_description->setObjectName("overrideDescription");
    m_description->setTabChangesFocus(true);
    m_description->setFixedHeight(5 * metrics::controlHeight() / 2);
    m_problem->setObjectName("overrideProblem");
    m_save->setEnabled(false);
    m_pins->setEnabled(false);
    QScrollArea *pins = scroller(widgetWith(column({m_pins, Stretch()})));
    pins->setFixedHeight(3 * (metrics::controlHeight() + space::control));
    QPushButton *reset = pushButton("resetOverride", tr("Reset"));
    reset->setEnabled(!m_former.isEmpty());
    layOut(
        tr("This applies to every agent that connects through Patchbay. Hermes connects to servers directly, so it is not affected."),
        {form({{tr("&Name"), m_name}, {tr("&Description"), m_description}}),
         column({plainLabel(tr("Pinned arguments"), fonts::strong()), m_parameterNames}, 2), pins, m_unknownPin,
         m_problem},
        m_save, reset);

    connect(m_pins, &NamedValuesEditor::changed, this, &OverrideDialog::warnOfUnknownPins);
    connect(m_save, &QPushButton::clicked, this, [this] { save(typedChange()); });
    connect(reset, &QPushButton::clicked, this, [this] { save(OverrideChange{.resets = true}); });
    confirmDiscardIf([this] {
        const Result<OverrideChange> change = typedChange();
        const bool changesPins = m_pins->isEnabled() && (!change || !change->pin.isEmpty() || !change->unpin.isEmpty());
        return changesPins || m_name->text() != m_former.name || m_description->toPlainText() != m_former.description;
    });
    store.host().send(DescribeTool{server, tool}, this, [this](const Result<ToolDetails> &details) {
        if (details)
            fill(*details);
        else
            m_problem->setMessage(details.error().message.toString());
    });
}

void OverrideDialog::fill(const ToolDetails &details)
{
    m_parameters = details.parameters;
    m_description->setPlaceholderText(tr("Default: %1").arg(excerpt(details.description, 300)));
    QStringList names;
    std::ranges::transform(m_parameters, std::back_inserter(names), &ToolDetails::Parameter::name);
    m_parameterNames->setText(tr("A pinned value is sent with every call. Agents cannot see or change it.") + u' '
                              + (names.isEmpty() ? tr("This tool takes no arguments.")
                                                 : tr("Available arguments: %1").arg(excerpt(names.join(", "), 300))));
    NamedValues typed = m_former.pins;
    for (auto &[key, value] : typed)
        value = textOf(key, value);
    m_pins->setNameSuggestions(names);
    m_pins->setValues(typed);
    m_pins->setEnabled(true);
    m_save->setEnabled(true);
}

QString OverrideDialog::typeOf(const QString &key) const
{
    const auto parameter = std::ranges::find(m_parameters, key, &ToolDetails::Parameter::name);
    return parameter == m_parameters.end() ? QString() : parameter->type;
}

bool OverrideDialog::takesText(const QString &key) const
{
    return typeOf(key).split(" | ").contains("string");
}

/// A server may take arguments that its schema does not name, so this is no error.
void OverrideDialog::warnOfUnknownPins()
{
    QString unknown;
    for (const auto &[key, text] : m_pins->values()) {
        if (!text.isEmpty() && std::ranges::count(m_parameters, key, &ToolDetails::Parameter::name) == 0)
            unknown = key;
    }
    m_unknownPin->setMessage(unknown.isEmpty() ? QString()
                                               : tr("This tool has no argument named “%1”.").arg(excerpt(unknown, 80)));
}

QString OverrideDialog::textOf(const QString &key, const QString &json) const
{
    const RawJson value = RawJson::read(json.toUtf8());
    return value.isString() && takesText(key) ? value.toString() : json;
}

QString OverrideDialog::jsonOf(const QString &key, const QString &text) const
{
    return takesText(key) ? QString::fromUtf8(RawJson::string(text).text()) : text;
}

/// A pin that the user has left alone is not sent, since it may be masked.
Result<OverrideChange> OverrideDialog::typedChange() const
{
    OverrideChange change{.name = m_name->text().trimmed(), .description = m_description->toPlainText()};
    QHash<QString, QString> former;
    for (const auto &[key, json] : m_former.pins)
        former.insert(key, textOf(key, json));
    QSet<QString> keys;
    for (const auto &[key, text] : m_pins->values()) {
        if (keys.contains(key))
            return Error{ErrorKind::BadInput, Message::tr("“%1” is pinned twice. Remove one of its rows.").arg(key)};
        keys.insert(key);
        if (former.contains(key) && former.take(key) == text)
            continue;
        if (text.contains(secretMask))
            return Error{ErrorKind::BadInput,
                         Message::tr("The value of “%1” is masked. Type all of it again.").arg(key)};
        if (!fitsType(jsonOf(key, text), typeOf(key)))
            return Error{ErrorKind::BadInput,
                         Message::tr("“%1” takes a value of type %2, written as JSON.").arg(key).arg(typeOf(key))};
        change.pin.append({key, jsonOf(key, text)});
    }
    change.unpin = former.keys();
    return change;
}

void OverrideDialog::save(const Result<OverrideChange> &change)
{
    if (!change) {
        m_problem->setMessage(change.error().message.toString());
        return;
    }
    m_store.host().send(ChangeOverride{m_former.server, m_former.tool, *change}, this,
                        [this](const Result<EditReceipt> &receipt) {
                            if (!receipt) {
                                m_problem->setMessage(receipt.error().message.toString());
                                return;
                            }
                            accept();
                            m_store.report(receipt);
                        });
}

} // namespace patchbay
