#include "ui/run/argumenteditor.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/limits.h"
#include "ui/schema/schemafield.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabBar>

namespace patchbay {

namespace {

enum Tab { FormTab, JsonTab };

} // namespace

ArgumentEditor::ArgumentEditor()
    : m_tabs(new QTabBar)
    , m_scroller(scroller(new QWidget))
    , m_json(codeView("runJson", tr("Arguments as JSON")))
{
    m_tabs->setObjectName("runTabs");
    m_tabs->setAccessibleName(tr("Way to enter the arguments"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Form"));
    m_tabs->addTab(tr("JSON"));

    m_json->setTextInteractionFlags(Qt::TextEditorInteraction);
    m_json->setPlainText("{}");
    m_json->hide();
    setLayout(column({m_tabs, Wide{m_scroller}, Wide{m_json}}, space::medium));
    buildForm({});
    connect(m_tabs, &QTabBar::currentChanged, this, &ArgumentEditor::onTabChanged);
}

void ArgumentEditor::setSchema(const QString &schema)
{
    const Result<Json> parsed = parseJson(schema.size() > 256 * limits::kibibyte ? QByteArray() : schema.toUtf8());
    m_schema = parsed && parsed->is_object() ? *parsed : Json();
    buildForm({});
    if (m_schema.is_null())
        m_tabs->setCurrentIndex(JsonTab);
    m_form->setFocus();
}

void ArgumentEditor::buildForm(const Json &initial)
{
    const Json &properties = member(m_schema, "properties");
    m_form = SchemaField::make({{"properties", properties.is_object() ? properties : Json::object()},
                                {"required", member(m_schema, "required")}},
                               "argument", true, initial);
    QLabel *note = paragraph(mutedLabel(tr("Its schema names no arguments.")));
    m_scroller->setWidget(widgetWith(column({note, m_form, Stretch()}, 0, {0, 0, space::control, 0})));
    note->setVisible(properties.empty());
    tabInLayoutOrder(window());
}

void ArgumentEditor::setArguments(const QByteArray &arguments)
{
    const RawJson wanted = RawJson::read(arguments);
    buildForm(wanted.toJson());
    if (const Result<Json> kept = m_form->read(); !kept || nlohmann::json(*kept) != nlohmann::json(wanted.toJson()))
        m_tabs->setCurrentIndex(JsonTab);
    m_json->setPlainText(QString::fromUtf8(wanted.indented()));
}

void ArgumentEditor::onTabChanged()
{
    const bool showsJson = m_tabs->currentIndex() == JsonTab;
    if (const Result<Json> value = showsJson ? m_form->read() : parseJson(m_json->toPlainText().toUtf8());
        value && showsJson)
        m_json->setPlainText(QString::fromUtf8(dumpJson(*value, JsonLayout::Indented)));
    else if (value)
        buildForm(*value);
    m_scroller->setVisible(!showsJson);
    m_json->setVisible(showsJson);
}

Result<QByteArray> ArgumentEditor::read()
{
    const bool showsJson = m_tabs->currentIndex() == JsonTab;
    const Result<Json> form = showsJson ? Json() : m_form->read();
    const Result<RawJson> value = showsJson ? RawJson::scan(m_json->toPlainText().toUtf8())
                                  : form    ? Result<RawJson>(RawJson::of(*form))
                                            : form.error();
    if (value && value->isObject())
        return value->toByteArray();
    const QString advice = showsJson ? tr("Give one JSON object, such as {\"name\": \"value\"}.")
                                     : tr("Correct the fields that are marked.");
    return Error{ErrorKind::BadInput,
                 Message::verbatim((value ? advice : value.error().message.toString() + u' ' + advice).trimmed())};
}

} // namespace patchbay
