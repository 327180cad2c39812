#include "ui/schema/schemafield.h"

#include "models/schema/schemareader.h"
#include "tests/support/testing.h"

#include <QLineEdit>
#include <QRandomGenerator>

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

std::unique_ptr<SchemaField> formFor(const Json &document, const RawJson &value)
{
    return std::unique_ptr<SchemaField>(SchemaField::make({readSchema(document), "form", "Form", value}));
}

} // namespace

class SchemaFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void givesBackWhateverItWasGiven()
    {
        const Json text{{"type", "string"}};
        const Json option{{"enum", {"x", "y"}}};
        const Json properties{{"text", text},
                              {"integer", {{"type", "integer"}, {"default", 3}}},
                              {"flag", {{"type", "boolean"}}},
                              {"option", option},
                              {"options", {{"type", "array"}, {"items", option}}},
                              {"list", {{"type", "array"}, {"items", text}}},
                              {"object", {{"properties", {{"a", text}}}}},
                              {"any", Json::object()}};
        const QByteArrayList values =
            QByteArray(R"(null false 0 1.50 123456789012345678901234567890 "" "x" "3" "a\nb" )"
                       R"([] {} ["y","x"] ["x","x"] ["",null,7] {"a":""} {"a":"1","b":[{}]})")
                .split(' ')
            + QByteArrayList{"[\"\xC2\xA0\"]"};
        QRandomGenerator random(18);
        for (int round = 0; round < 100; ++round) {
            RawObject given;
            const auto give = [&](const std::string &key) {
                given.set(key, RawJson::read(values.value(random.bounded(values.size() + 3))));
            };
            for (const auto &property : properties.items())
                give(property.key());
            give("unknown");
            const RawJson back = formFor({{"properties", properties}}, given.toRaw())->value();
            QCOMPARE(back.indented(), given.toRaw().indented());
        }
    }

    void requiresTheRestOfAnOptionalObjectOnceItIsFilled()
    {
        const Json text{{"type", "string"}};
        const Json pet{{"properties", {{"kind", {{"const", "cat"}}}, {"name", text}, {"color", text}}},
                       {"required", Json::array({"kind", "name"})}};
        const auto form = formFor({{"properties", {{"pet", pet}}}}, {});
        QVERIFY(form->validate());
        QCOMPARE(form->requiredValue().toByteArray(), "{}");
        form->findChild<QLineEdit *>("form/pet/color")->setText("red");
        QVERIFY(!form->validate());
        form->findChild<QLineEdit *>("form/pet/name")->setText("Tom");
        QVERIFY(form->validate());
        QCOMPARE(form->value().toByteArray(), R"({"pet":{"kind":"cat","name":"Tom","color":"red"}})");
    }

    void boundsTheWidgetsOfLongListsAndKeepsEveryItem()
    {
        Json schema{{"type", "integer"}};
        Json items = 7;
        for (int level = 0; level < 3; ++level) {
            schema = {{"type", "array"}, {"items", schema}};
            items = Json(20, items);
        }
        const auto form = formFor(schema, RawJson::of(items));
        QCOMPARE_LE(form->findChildren<SchemaField *>().size(), 300);
        QVERIFY(form->value().toJson() == items);
    }
};

PATCHBAY_TEST(SchemaFieldTest)
#include "schemafieldtest.moc"
