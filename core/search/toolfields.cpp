#include "core/search/toolfields.h"

#include "core/search/schemareader.h"
#include "core/search/sentence.h"

#include <QSet>

#include <algorithm>
#include <deque>

namespace patchbay {

namespace {

constexpr qsizetype maxFieldLength = 4000;
constexpr qsizetype maxLabelFieldLength = 256;
constexpr int maxIndexedSchemas = 256;

void appendToField(QString &field, const RawJson &string)
{
    if (string.isString() && field.size() < maxFieldLength)
        field.append(QStringView(string.toString()).left(maxFieldLength - field.size())).append(u'\n');
}

/// Breadth first, so that the limits cut the most deeply nested parameters.
void addParameters(ToolFields &fields, const RawJson &inputSchema)
{
    SchemaReader reader(inputSchema);
    std::deque<RawJson> pending;
    QSet<const char *> seen; // A parameter counts once, however many references lead to it.
    const auto enqueue = [&](const RawJson &schema) {
        if (!schema.isObject() || seen.size() >= maxIndexedSchemas || seen.contains(schema.text().data()))
            return;
        seen.insert(schema.text().data());
        pending.push_back(schema);
    };
    const auto add = [&](const RawObject &schema) {
        appendToField(fields.texts[ToolFields::ParameterDetails], schema["description"]);
        for (const RawJson &value : reader.items(schema["enum"]))
            appendToField(fields.texts[ToolFields::ParameterDetails], value);
        const RawObject properties = reader.members(schema["properties"]);
        for (const auto &[name, property] : properties.members()) {
            if (!seen.contains(property.text().data()))
                appendToField(fields.texts[ToolFields::ParameterNames], name);
            enqueue(property);
        }
        enqueue(schema["items"]);
        std::ranges::for_each(reader.alternatives(schema) + reader.items(schema["allOf"]), enqueue);
    };

    add(reader.root());
    for (; !pending.empty(); pending.pop_front())
        add(reader.read(pending.front()));
}

} // namespace

ToolFields ToolFields::of(const SearchDocument &document)
{
    const RawObject definition(RawJson::read(document.definition));
    const RawJson title = definition.contains("title") ? definition["title"] : definition["annotations"]["title"];
    const QString description = definition["description"].toString().left(maxFieldLength);
    const qsizetype sentenceEnd = firstSentenceEnd(description);

    ToolFields fields;
    fields.texts[Name] = document.name.left(maxLabelFieldLength);
    fields.texts[Server] = document.server.left(maxLabelFieldLength);
    fields.texts[Summary] = title.toString().left(maxLabelFieldLength) + u'\n' + description.first(sentenceEnd);
    fields.texts[Details] = description.sliced(sentenceEnd);
    addParameters(fields, definition["inputSchema"]);
    return fields;
}

} // namespace patchbay
