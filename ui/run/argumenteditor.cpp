#include "ui/run/argumenteditor.h"

#include "models/schema/schemareader.h"
#include "ui/schema/schemafield.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/jsonview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QScrollArea>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString argumentText(const RawJson &arguments)
{
    // A text document would take a paragraph separator for the end of a line.
    return arguments.isObject() ? QString::fromUtf8(arguments.indented()).replace(QChar::ParagraphSeparator, "\\u2029")
                                : "{}";
}

} // namespace

ArgumentEditor::ArgumentEditor()
    : m_modes(new SegmentedControl("runMode", tr("Edit the arguments as"), {tr("Form"), tr("JSON")}))
    , m_scroller(scroller(new QWidget))
    , m_json(jsonEditor("runJson", tr("Arguments as JSON")))
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    m_fault->setObjectName("runJsonFault");
    QLabel *heading = plainLabel(tr("Arguments"), fonts::strong());
    heading->setMinimumHeight(metrics::controlHeight());
    setLayout(column({row({heading, Stretch(), m_modes}), Wide{m_scroller}, Wide{m_json}, m_fault}));
    m_modes->hide();
    m_json->hide();
    setArguments("{}");
    connect(m_modes, &SegmentedControl::chosen, this, [this](int mode) { switchTo(Mode(mode)); });
}

void ArgumentEditor::setSchema(const QString &schema)
{
    const Result<Json> document = parseJson(schema.toUtf8());
    m_schema = readSchema(document ? *document : Json());
    const RawJson given = RawJson::read(typedText(*m_json).toUtf8());
    m_modes->setVisible(hasForm());
    showMode(hasForm() ? FormMode : JsonMode);
    fill(RawObject(given).isEmpty() ? m_schema->startingValue() : given);
    markAsKept();
    (hasForm() ? static_cast<QWidget *>(m_form) : m_json)->setFocus();
}

void ArgumentEditor::setArguments(const QByteArray &arguments)
{
    fill(RawJson::read(arguments));
    markAsKept();
}

void ArgumentEditor::fill(const RawJson &arguments)
{
    m_json->setPlainText(argumentText(arguments));
    m_fault->setMessage({});
    if (!hasForm())
        return;
    m_form = SchemaField::make({m_schema, "argument", tr("Arguments"), arguments.isObject() ? arguments : RawJson()});
    QLabel *note = paragraph(mutedLabel(tr("This tool takes no arguments.")));
    m_scroller->setWidget(widgetWith(column({note, m_form, Stretch()}, space::control, {0, 0, space::tiny, 0})));
    note->setVisible(m_schema->properties.isEmpty());
    tabInLayoutOrder(window());
}

void ArgumentEditor::switchTo(Mode mode)
{
    if (mode == m_mode)
        return;
    const bool wasModified = isModified();
    const QString ofForm = argumentText(m_form->requiredValue());
    if (mode == JsonMode) {
        m_json->setPlainText(ofForm);
    } else if (const std::optional<QByteArray> arguments = draft(); !arguments) {
        m_modes->setCurrent(JsonMode);
        return;
    } else if (snapshot() != ofForm) { // Otherwise the form keeps what JSON cannot say, such as an empty item.
        fill(RawJson::read(*arguments));
    }
    showMode(mode);
    if (!wasModified)
        markAsKept();
}

void ArgumentEditor::showMode(Mode mode)
{
    m_mode = mode;
    m_modes->setCurrent(mode);
    m_scroller->setVisible(mode == FormMode);
    m_json->setVisible(mode == JsonMode);
}

QString ArgumentEditor::snapshot() const
{
    return m_mode == FormMode ? argumentText(m_form->requiredValue()) : typedText(*m_json);
}

std::optional<QByteArray> ArgumentEditor::draft()
{
    const Result<RawJson> arguments = RawJson::scan(snapshot().toUtf8());
    if (arguments && arguments->isObject()) {
        m_fault->setMessage({});
        return arguments->toByteArray();
    }
    const QString cause = arguments ? QString() : arguments.error().message.toString() + u' ';
    m_fault->setMessage(cause + tr("Enter one JSON object, such as {\"name\": \"value\"}."));
    m_json->setFocus();
    return std::nullopt;
}

std::optional<QByteArray> ArgumentEditor::validArguments()
{
    return m_mode == JsonMode || m_form->validate() ? draft() : std::nullopt;
}

} // namespace patchbay
