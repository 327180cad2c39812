#include "models/schema/schemareader.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// It has ' in place of ".
RawJson singleQuoted(QByteArray text)
{
    return RawJson::read(text.replace('\'', '"'));
}

/// As in `{name!: text, tags: [text]?}`, with `!` for required and `?` for nullable.
QString outline(const Schema &schema)
{
    QStringList parts;
    for (const auto &[name, isRequired, inner] : schema.properties)
        parts.append(name + (isRequired ? "!: " : ": ") + outline(*inner));
    for (const Schema::Option &option : schema.options)
        parts.append(option.title);
    const QStringList byKind{"json",
                             "text",
                             "integer",
                             "number",
                             parts.join(u'|'),
                             parts.join(u'+'),
                             u'[' + (schema.item ? outline(*schema.item) : QString()) + u']',
                             u'{' + parts.join(", ") + u'}'};
    return byKind[int(schema.kind)] + (schema.isNullable ? "?" : "");
}

SchemaPtr schemaOfProperty(const QByteArray &schema)
{
    const QByteArray definitions = "'$defs': {'Name': {'type': 'string', 'title': 'Name', 'description': 'Theirs',"
                                   "  'maxLength': 9}, 'Size': {'enum': ['s', 'l']}, 'a/b~ c': {'type': 'number'},"
                                   "'Pet': {'properties': {'name': {'$ref': '#/$defs/Name'}}, 'required': ['name']},"
                                   "'Node': {'properties': {'next': {'$ref': '#/$defs/Node'}}},"
                                   "'Ping': {'$ref': '#/$defs/Pong'}, 'Pong': {'$ref': '#/$defs/Ping'}},"
                                   "'definitions': {'Pair': {'anyOf': [{'type': 'string'}, {'type': 'integer'}]}}";
    return readSchema(singleQuoted("{'properties': {'x': " + schema + "}, " + definitions + "}").toJson())
        ->properties.first()
        .schema;
}

} // namespace

class SchemaTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatAFormCanExpress()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {"{'$ref': '#/$defs/Pet'}", "{name!: text}"},
            {"{'$ref': '#/$defs/a~1b~0%20c'}", "number"},
            {"{'$ref': '#/definitions/Pair/anyOf/1'}", "integer"},
            {"{'allOf': [{'$ref': '#/$defs/Size'}]}", "s|l"},
            {"{'allOf': [{'$ref': '#/$defs/Pet'}, {'properties': {'age': {'type': 'integer'}, 'name': {}}},"
             "{'required': ['age']}]}",
             "{name!: text, age!: integer}"},
            {"{'anyOf': [{'$ref': '#/$defs/Pet'}, {'type': 'null'}]}", "{name!: text}?"},
            {"{'oneOf': [{'type': 'null'}, {'$ref': '#/$defs/Size'}]}", "s|l?"},
            {"{'type': ['boolean', 'null']}", "Yes|No?"},
            {"{'oneOf': [{'const': 1, 'title': 'One'}, {'const': 2}, {'type': 'null'}]}", "One|2?"},
            {"{'type': 'array', 'items': {'$ref': '#/$defs/Size'}}", "s+l"},
            {"{'type': 'array', 'items': {'$ref': '#/$defs/Pet'}}", "[{name!: text}]"},
            {"{'type': 'array'}", "[json]"},
            {"{'$ref': '#/$defs/Node'}", "{next: json}"},
        };
        for (const auto &[schema, expected] : cases)
            QCOMPARE(outline(*schemaOfProperty(schema)), expected);
    }

    void leavesTheRestToJson()
    {
        for (const char *schema :
             {"{'$ref': '#'}", "{'$ref': '#/$defs/Ping'}", "{'$ref': '#/$defs/Absent'}", "{'$ref': 3}",
              "{'$ref': 'other.json#/$defs/Name'}", "{'$ref': '#/definitions/Pair'}",
              "{'$ref': '#/definitions/Pair/anyOf/2'}", "{'type': 'object'}", "{'type': ['string', 'integer']}",
              "{'type': 'array', 'prefixItems': [{'type': 'string'}]}", "{'properties': [1]}", "true", "null", "[]"})
            QVERIFY2(outline(*schemaOfProperty(schema)) == "json", schema);
        QCOMPARE(outline(*readSchema(singleQuoted("{'type': 'object'}").toJson())), "{}");
        QCOMPARE(outline(*readSchema(singleQuoted("{'type': 'object', 'additionalProperties': {}}").toJson())), "json");
    }

    void prefersWhatStandsBesideAReference()
    {
        const SchemaPtr schema = schemaOfProperty("{'$ref': '#/$defs/Name', 'description': 'Mine', 'minLength': 2}");
        QCOMPARE(schema->description, "Mine");
        QCOMPARE(schema->title, "");
        VERIFY_HAS(schema->faultOf(singleQuoted("'a'")), "at least 2");
        VERIFY_HAS(schema->faultOf(singleQuoted("'abcdefghij'")), "at most 9");
        QCOMPARE(schema->faultOf(singleQuoted("'abc'")), "");
    }

    void boundsReferencesThatMultiply()
    {
        for (const int width : {1, 9}) {
            Json document{{"$ref", "#/$defs/0"}};
            for (int level = 0; level < 40; ++level) {
                for (int i = 0; i < width; ++i)
                    document["$defs"][std::to_string(level)]["properties"][std::to_string(i)] = {
                        {"$ref", "#/$defs/" + std::to_string(level + 1)}};
            }
            const SchemaPtr schema = readSchema(document);
            QCOMPARE_LE(schema->cost, 501);
            VERIFY_HAS(outline(*schema), QString("{0: ").repeated(9) + "json");
            VERIFY_LACKS(outline(*schema), QString("{0: ").repeated(10));
        }
    }

    void startsWithDefaultsOutsideOptionalObjects()
    {
        const QByteArray inner = "{'properties': {'n': {'default': 1}, 'none': {'default': null}}}";
        const SchemaPtr schema =
            schemaOfProperty("{'required': ['a'], 'properties': {'a': " + inner + ", 'b': " + inner + "}}");
        QCOMPARE(schema->startingValue().toByteArray(), singleQuoted("{'a':{'n':1}}").toByteArray());
    }
};

PATCHBAY_TEST(SchemaTest)
#include "schematest.moc"
