#include "core/config/edit/entrychange.h"
#include "core/config/entry/configreader.h"
#include "core/config/yaml/yamleditor.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Makes values, and writes them in random styles without the product's emitter.
class Generator
{
public:
    explicit Generator(quint32 seed)
        : m_random(seed)
        , m_indent(pick<int>({1, 2, 2, 3, 4}))
        , m_dashIndent(chance(2) ? 0 : m_indent)
    {}

    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }

    template<typename T>
    T pick(const QList<T> &choices)
    {
        return choices[m_random.bounded(choices.size())];
    }

    YamlValue scalar()
    {
        if (chance(4))
            return YamlValue::plain(pick<QString>({"true", "no", "007", "1.10"}));
        return YamlValue::text(pick<QString>(
            {"plain", "word", "no",   "*_x", "a: b", "a #b",       "${V}",        "工具", "😀", "",   " pad", "12",
             "it's",  "q\"q", "[a],", "-",   "~",    "two\nlines", "back\\slash", "&a",   "%",  "@b", "null"}));
    }

    YamlValue value(int depth)
    {
        if (depth == 0 || chance(2))
            return scalar();
        if (chance(2))
            return map(depth - 1);
        QList<YamlValue> items(m_random.bounded(4));
        std::ranges::generate(items, [this] { return scalar(); });
        return YamlValue::list(items);
    }

    YamlValue map(int depth)
    {
        YamlValue members = YamlValue::map();
        for (int count = m_random.bounded(5); count > 0; --count)
            members.set(key(), value(depth));
        return members;
    }

    /// With one value somewhere in it set, added or removed.
    YamlValue mutated(YamlValue old)
    {
        if (old.isList() && !chance(5)) {
            QList<YamlValue> items = old.items();
            if (!items.isEmpty() && chance(2))
                items.removeAt(m_random.bounded(items.size()));
            else
                items.insert(m_random.bounded(items.size() + 1), scalar());
            return YamlValue::list(items);
        }
        if (!old.isMap())
            return value(2);
        const QString name = old.keys().isEmpty() || chance(4) ? key() : pick(old.keys());
        if (chance(4))
            old.remove(name);
        else
            old.set(name, mutated(old[name]));
        return old;
    }

    QString member(const QString &name, const YamlValue &value, int column)
    {
        QString text = (chance(5) ? QString(column, u' ') + "# note: [\n" : "") + QString(column, u' ') + name + u':';
        if (value.items().isEmpty() || chance(3))
            return text + u' ' + flow(value, column + 1) + lineEnd();
        text += lineEnd();
        for (qsizetype i = 0; i < value.items().size(); ++i) {
            text += value.isMap() ? member(value.keys()[i], value.items()[i], column + m_indent)
                                  : QString(column + m_dashIndent, u' ') + "- " + flow(value.items()[i], 0) + lineEnd();
        }
        return text;
    }

    int indent() const { return m_indent; }

private:
    QString key() { return pick<QString>({"args", "env", "tools", "include", "enabled", "键"}); }
    QString lineEnd() { return pick<QString>({"\n", "\n", "\n", "  # 注释, too\n", "\n\n", " \n"}); }

    QString flow(const YamlValue &value, int column)
    {
        QString text = value.toText();
        if (value.isScalar() && (value.kind() != YamlValue::Kind::Text || text == "plain"))
            return text;
        if (value.isScalar() && !text.contains(u'\n') && chance(2))
            return u'\'' + text.replace("'", "''") + u'\'';
        if (value.isScalar())
            return u'"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + u'"';

        const bool ownLines = chance(3);
        const auto gap = [&] { return ownLines ? lineEnd() + QString(column, u' ') : pick<QString>({"", " "}); };
        for (qsizetype i = 0; i < value.items().size(); ++i) {
            text += gap() + (value.isMap() ? value.keys()[i] + ": " : "");
            text += flow(value.items()[i], column);
            text += i + 1 < value.items().size() || chance(4) ? "," : "";
        }
        return (value.isMap() ? u'{' : u'[') + text + gap() + (value.isMap() ? u'}' : u']');
    }

    QRandomGenerator m_random;
    int m_indent;
    int m_dashIndent;
};

} // namespace

class EditPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomEditsChangeTheIntendedValueAndNothingElse()
    {
        for (quint32 seed = 1; seed <= 1500; ++seed) {
            Generator random(seed);
            YamlValue entry = random.map(2);
            const bool crlf = random.chance(3);
            const auto saved = [crlf](QString text) { return (crlf ? text.replace("\n", "\r\n") : text).toUtf8(); };

            QString head = random.chance(4) ? "\uFEFF" : "";
            head += random.member("before", random.value(2), 0) + "mcp_servers:\n";
            head += random.member("first", random.map(2), random.indent());
            const QString middle = random.member("edited", entry, random.indent());
            QString tail = random.chance(2) ? random.member("last", random.map(2), random.indent()) : "";
            tail += random.chance(2) ? random.member("after", random.value(2), 0) : "";

            Result<YamlDocument> document =
                parseYaml(saved(random.chance(4) ? (head + middle + tail).trimmed() : head + middle + tail));
            VERIFY_OK(document);
            QVERIFY(document->root.value[serversKey]["edited"] == entry);

            for (int edit = 0; edit < 4; ++edit) {
                entry = random.mutated(entry);
                const QByteArray before = document->text;
                const YamlValue wanted = withEntryChanged(document->root.value, {"edited", entry});
                document = editYaml(*document, wanted);
                const QByteArray after = document ? document->text : errorText(document).toUtf8();
                const QByteArray story = "Seed " + QByteArray::number(seed) + ":\n" + before + "\nbecame\n" + after;

                QVERIFY2(document && parseYaml(after)->root.value == wanted, story);
                QVERIFY2(after.startsWith(saved(head)), story);
                QVERIFY2(after.trimmed().endsWith(saved(tail).trimmed()), story);
                QVERIFY2(after.count("\r\n") == (crlf ? after.count('\n') : 0), story);
            }
        }
    }
};

PATCHBAY_TEST(EditPropertyTest)
#include "editpropertytest.moc"
