#include "ui/widgets/jsonview.h"

#include "tests/support/testing.h"
#include "ui/theme/colors.h"

#include <QTextBlock>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QStringList tokensIn(const QPlainTextEdit &view, const QColor &color)
{
    QStringList tokens;
    for (QTextBlock line = view.document()->begin(); line.isValid(); line = line.next()) {
        for (const QTextLayout::FormatRange &range : line.layout()->formats()) {
            if (range.format.foreground() == color)
                tokens.append(line.text().mid(range.start, range.length));
        }
    }
    return tokens;
}

} // namespace

class JsonViewTest : public QObject
{
    Q_OBJECT

private slots:
    void colorsJsonInTheThemeAndLeavesOtherLinesPlain()
    {
        const std::unique_ptr<QPlainTextEdit> view(jsonView("json", "JSON"));
        showJson(view.get(), "200 OK\nLength: 12\n\n{\"a\": \"x\\\": 1\",\n  \"b\": [-1.5e3, null],\n  \"c\": \"cut");
        for (const Colors &colors : {Colors::dark(), Colors::light()}) {
            view->setPalette(colors.palette());
            QCOMPARE(tokensIn(*view, colors.json.key), (QStringList{"\"a\"", "\"b\"", "\"c\""}));
            QCOMPARE(tokensIn(*view, colors.json.string), (QStringList{"\"x\\\": 1\"", "\"cut"}));
            QCOMPARE(tokensIn(*view, colors.json.number), QStringList{"-1.5e3"});
            QCOMPARE(tokensIn(*view, colors.json.literal), QStringList{"null"});
        }
    }

    void boundsWhatItLaysOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("many lines") << QString("1,\n").repeated(1'000'000);
        QTest::newRow("one string") << QString(u'"' + QString(3'000'000, u'x'));
        QTest::newRow("one line") << QString("1,").repeated(1'000'000);
    }

    void boundsWhatItLaysOut()
    {
        QFETCH(const QString, text);
        const std::unique_ptr<QPlainTextEdit> view(jsonView("json", "JSON"));
        view->show();
        showJson(view.get(), text);
        view->grab();
        QCOMPARE_LT(view->document()->characterCount(), 101'000);
        QCOMPARE_LT(view->blockCount(), 5000);
        QCOMPARE_LE(view->document()->begin().layout()->formats().size(), 200);
        QVERIFY(view->toPlainText().endsWith("too long to show."));
    }
};

PATCHBAY_TEST(JsonViewTest)
#include "jsonviewtest.moc"
