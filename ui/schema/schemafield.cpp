#include "ui/schema/schemafield.h"

#include "core/base/text.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QUrl>

namespace patchbay {

namespace {

constexpr size_t maxParts = 100;
constexpr qsizetype maxDepth = 4;

/// How many more editors a form may have. Nested lists with defaults would otherwise multiply.
class EditorBudget
{
public:
    bool take(size_t editors)
    {
        const bool fits = editors <= m_left;
        m_left -= fits ? editors : 0;
        return fits;
    }

private:
    size_t m_left = 500;
};

SchemaField *makeField(const Json &given, const QString &path, bool isRequired, const Json &initialValue,
                       EditorBudget &budget);

using Options = std::vector<std::pair<Json, QString>>;

QString textFor(const Json &value)
{
    return value.is_string() || value.is_null() ? textOf(value) : QString::fromUtf8(dumpJson(value));
}

Options optionsOf(const Json &schema)
{
    Options options;
    const Json &names = member(schema, "enumNames");
    for (const Json &value : member(schema, "enum"))
        options.emplace_back(
            value, textFor(names.is_array() && options.size() < names.size() ? names[options.size()] : value));
    for (const Json &choice : member(schema, schema.contains("oneOf") ? "oneOf" : "anyOf")) {
        if (!choice.contains("const"))
            return {};
        options.emplace_back(choice["const"], textFor(member(choice, choice.contains("title") ? "title" : "const")));
    }
    return options;
}

/// "Text or null" is how generated schemas say "optional text".
Json withoutNull(Json schema)
{
    for (const char *key : {"type", "anyOf"}) {
        Json kinds = member(schema, key);
        if (!kinds.is_array() || kinds.size() != 2)
            continue;
        kinds.erase(std::remove_if(kinds.begin(), kinds.end(),
                                   [](const Json &kind) { return kind == "null" || member(kind, "type") == "null"; }),
                    kinds.end());
        if (kinds.size() == 1 && schema.erase(key) > 0)
            schema.update(kinds[0].is_object() ? kinds[0] : Json{{"type", kinds[0]}});
    }
    return schema;
}

class LineField final : public SchemaField
{
public:
    LineField(Json schema, const QString &path, const Json &initial)
        : m_schema(std::move(schema))
        , m_type(textOf(member(m_schema, "type")))
        , m_edit(textField(path, hint()))
    {
        m_edit->setText(m_type == "string" || initial.is_null() ? textFor(initial)
                                                                : QString::fromUtf8(dumpJson(initial)));
        setFocusProxy(m_edit);
        setLayout(row({m_edit}));
    }

    Result<Json> read() override
    {
        Result<Json> value = m_edit->text().isEmpty() ? Json() : m_type == "string" ? readText() : readJson();
        FlatStyle::setInvalid(m_edit, !value);
        return value;
    }

private:
    QString hint() const
    {
        const QString format = textOf(member(m_schema, "format"));
        if (m_type == "string")
            return format == "date"        ? "2026-01-31"
                   : format == "date-time" ? "2026-01-31T09:00:00Z"
                   : format == "uri"       ? "https://"
                                           : QString();
        return m_type == "integer"  ? SchemaField::tr("A whole number")
               : m_type == "number" ? SchemaField::tr("A number")
                                    : SchemaField::tr("JSON");
    }

    Result<Json> readText() const
    {
        const QString text = m_edit->text();
        const Json &format = member(m_schema, "format");
        const QRegularExpression pattern(textOf(member(m_schema, "pattern")));
        if (const Status fits = checkRange(double(text.toUcs4().size()), m_schema, "minLength", "maxLength"); !fits)
            return fault(SchemaField::tr("Its length must be %1.").arg(fits.error().message.toString()));
        if (pattern.isValid() && !text.contains(pattern))
            return fault(SchemaField::tr("It must match %1").arg(excerpt(pattern.pattern(), 100)));
        if (format == "email" && !text.contains(QRegularExpression(R"(^[^@\s]+@[^@\s]+$)")))
            return fault(SchemaField::tr("Give an email address."));
        if ((format == "date" && !QDate::fromString(text, Qt::ISODate).isValid())
            || (format == "date-time" && !QDateTime::fromString(text, Qt::ISODate).isValid())
            || (format == "uri" && QUrl(text).isRelative()))
            return fault(SchemaField::tr("Write it like %1").arg(hint()));
        return Json(text);
    }

    Result<Json> readJson() const
    {
        const Result<Json> value = parseJson(m_edit->text().toUtf8());
        if (m_type != "integer" && m_type != "number")
            return value ? value
                         : fault(SchemaField::tr("Give JSON, such as \"text\", 3, [1, 2] or {\"name\": true}."));
        if (!value || !(m_type == "integer" ? value->is_number_integer() : value->is_number()))
            return fault(m_type == "integer" ? SchemaField::tr("Give a whole number, such as 3.")
                                             : SchemaField::tr("Give a number, such as 2.5."));
        const Status fits = checkRange(value->get<double>(), m_schema, "minimum", "maximum");
        return fits ? value : fault(SchemaField::tr("It must be %1.").arg(fits.error().message.toString()));
    }

    Json m_schema;
    QString m_type;
    QLineEdit *m_edit;
};

class ChoiceField final : public SchemaField
{
public:
    ChoiceField(Options options, const QString &path, bool isRequired, const Json &initial)
        : m_options(std::move(options))
        , m_box(new QComboBox)
    {
        m_options.insert(m_options.begin(),
                         {Json(), isRequired ? SchemaField::tr("Choose…") : SchemaField::tr("Not set")});
        m_box->setObjectName(path);
        for (const auto &[value, title] : m_options) {
            m_box->addItem(excerpt(title, 80));
            if (value == initial)
                m_box->setCurrentIndex(m_box->count() - 1);
        }
        setFocusProxy(m_box);
        setLayout(row({m_box, Stretch()}));
    }

    Result<Json> read() override { return m_options[m_box->currentIndex()].first; }

private:
    Options m_options;
    QComboBox *m_box;
};

class SeveralField final : public SchemaField
{
public:
    SeveralField(Json schema, const Options &options, const QString &path, const Json &initial)
        : m_schema(std::move(schema))
    {
        QBoxLayout *layout = column({}, space::tiny);
        for (const auto &[value, title] : options) {
            auto *box = m_boxes.emplace_back(value, new QCheckBox(excerpt(title, 80).replace(u'&', "&&"))).second;
            box->setObjectName(path + u'/' + textFor(value));
            box->setChecked(std::ranges::find(initial, value) != initial.end());
            layout->addWidget(box);
        }
        setLayout(layout);
    }

    Result<Json> read() override
    {
        Json chosen;
        for (const auto &[value, box] : m_boxes) {
            if (box->isChecked())
                chosen.push_back(value);
        }
        const Status fits =
            chosen.is_null() ? Done{} : checkRange(double(chosen.size()), m_schema, "minItems", "maxItems");
        return fits ? Result<Json>(chosen) : fault(SchemaField::tr("Choose %1.").arg(fits.error().message.toString()));
    }

private:
    Json m_schema;
    std::vector<std::pair<Json, QCheckBox *>> m_boxes;
};

class ListField final : public SchemaField
{
public:
    ListField(Json schema, const QString &path, const Json &initial, EditorBudget &budget)
        : m_schema(std::move(schema))
        , m_path(path)
        , m_rows(column({}))
    {
        QPushButton *add = pushButton(path + "/add", SchemaField::tr("Add an item"));
        connect(add, &QPushButton::clicked, this, [this] {
            EditorBudget fresh;
            addItem({}, fresh)->setFocus();
        });
        setLayout(column({m_rows, row({add, Stretch()})}));
        for (size_t i = 0; initial.is_array() && i < initial.size(); ++i)
            addItem(initial[i], budget);
    }

    Result<Json> read() override
    {
        Json items;
        for (SchemaField *field : std::as_const(m_items)) {
            const Result<Json> item = field->read();
            if (!item)
                return item;
            if (!item->is_null())
                items.push_back(*item);
        }
        const Status fits =
            items.is_null() ? Done{} : checkRange(double(items.size()), m_schema, "minItems", "maxItems");
        return fits ? Result<Json>(items)
                    : fault(SchemaField::tr("The number of items must be %1.").arg(fits.error().message.toString()));
    }

private:
    SchemaField *addItem(const Json &initial, EditorBudget &budget)
    {
        SchemaField *field = m_items.emplaceBack(makeField(
            member(m_schema, "items"), m_path + u'/' + QString::number(m_items.size()), true, initial, budget));
        QPushButton *remove = pushButton({}, SchemaField::tr("Remove"));
        QWidget *line = widgetWith(row({Wide{field}, column({remove, Stretch()})}));
        m_rows->addWidget(line);
        connect(remove, &QPushButton::clicked, this, [this, field, line] {
            m_items.removeOne(field);
            line->deleteLater();
        });
        return field;
    }

    Json m_schema;
    QString m_path;
    QBoxLayout *m_rows;
    QList<SchemaField *> m_items;
};

class ObjectField final : public SchemaField
{
public:
    ObjectField(const Json &schema, const QString &path, bool isRequired, const Json &initial, EditorBudget &budget)
        : m_isRequired(isRequired)
    {
        QBoxLayout *layout = column({}, space::medium, {path.contains(u'/') ? space::section : 0, 0, 0, 0});
        const Json &required = member(schema, "required");
        for (const auto &[name, property] : member(schema, "properties").items()) {
            const bool isNeeded = std::ranges::find(required, Json(name)) != required.end();
            const QString key = QString::fromStdString(name);
            const QString title = excerpt(property.contains("title") ? textOf(property["title"]) : key, 100);
            const Part &part =
                m_parts.emplace_back(Part{name, isNeeded, member(property, "type") == "array",
                                          makeField(property, path + u'/' + QString(key).replace(u'/', u' '), isNeeded,
                                                    member(initial, name), budget),
                                          new ToneLabel(Tone::Error, fonts::secondary())});
            if (part.field->focusProxy())
                part.field->focusProxy()->setAccessibleName(title);

            QBoxLayout *block =
                column({row({plainLabel(title, fonts::strong()),
                             mutedLabel(isNeeded ? SchemaField::tr("required") : QString()), Stretch()})},
                       space::tiny);
            if (const QString description = excerpt(textOf(member(property, "description")), 600);
                !description.isEmpty())
                block->addWidget(paragraph(mutedLabel(description)));
            block->addWidget(part.field);
            block->addWidget(part.fault);
            layout->addLayout(block);
        }
        if (!m_parts.empty())
            setFocusProxy(m_parts.front().field);
        setLayout(layout);
    }

    /// One that is optional and untouched is left out, whatever it would require.
    Result<Json> read() override
    {
        std::vector<Result<Json>> values;
        for (const Part &part : m_parts)
            values.push_back(part.field->read());
        const bool counts = m_isRequired || std::ranges::any_of(values, [](const Result<Json> &value) {
                                return !value || !value->is_null();
                            });

        Json object = counts ? Json::object() : Json();
        bool isFaulty = false;
        for (size_t i = 0; i < m_parts.size(); ++i) {
            const Part &part = m_parts[i];
            Result<Json> &value = values[i];
            if (value && value->is_null() && part.isRequired && counts)
                value = part.isList ? Result<Json>(Json::array()) : fault(SchemaField::tr("This is required."));
            part.fault->setMessage(value ? QString() : value.error().message.toString());
            if (!value && !std::exchange(isFaulty, true) && !value.error().message.isEmpty())
                part.field->setFocus();
            if (value && !value->is_null())
                object[part.name] = *value;
        }
        return isFaulty ? fault({}) : Result<Json>(object);
    }

private:
    struct Part
    {
        std::string name;
        bool isRequired;
        bool isList;
        SchemaField *field;
        ToneLabel *fault;
    };

    bool m_isRequired;
    std::vector<Part> m_parts;
};

SchemaField *makeField(const Json &given, const QString &path, bool isRequired, const Json &initialValue,
                       EditorBudget &budget)
{
    const Json schema = withoutNull(given);
    const Json &type = member(schema, "type");
    const Json &initial = initialValue.is_null() ? member(schema, "default") : initialValue;
    const bool mayNest = path.count(u'/') < maxDepth;
    if (Options options = type == "boolean" ? Options{{true, SchemaField::tr("Yes")}, {false, SchemaField::tr("No")}}
                                            : optionsOf(schema);
        !options.empty() && options.size() <= 10 * maxParts)
        return new ChoiceField(std::move(options), path, isRequired, initial);
    if (const Options options = optionsOf(member(schema, "items"));
        type == "array" && !options.empty() && options.size() <= maxParts && budget.take(options.size()))
        return new SeveralField(schema, options, path, initial);
    // Each item holds a copy of its schema, so a large one counts for more.
    if (type == "array" && mayNest && initial.size() <= maxParts
        && budget.take(initial.size() * (1 + size_t(dumpJson(member(schema, "items")).size()) / 1000)))
        return new ListField(schema, path, initial, budget);
    if (const Json &properties = member(schema, "properties");
        properties.is_object() && properties.size() <= maxParts && mayNest && budget.take(properties.size()))
        return new ObjectField(schema, path, isRequired, initial, budget);
    return new LineField(schema, path, initial);
}

} // namespace

SchemaField *SchemaField::make(const Json &schema, const QString &path, bool isRequired, const Json &initial)
{
    EditorBudget budget;
    return makeField(schema, path, isRequired, initial, budget);
}

Status SchemaField::checkRange(double value, const Json &schema, const char *minKey, const char *maxKey)
{
    if (const Json &least = member(schema, minKey); least.is_number() && value < least.get<double>())
        return fault(tr("at least %1").arg(textFor(least)));
    if (const Json &maximum = member(schema, maxKey); maximum.is_number() && value > maximum.get<double>())
        return fault(tr("at most %1").arg(textFor(maximum)));
    return Done{};
}

} // namespace patchbay
