#include "core/connect/configtext.h"
#include "tests/core/connect/configsamples.h"

#include <QRandomGenerator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// A config in a random style, with the servers s0, s1… and two settings, one above them and one below.
class RandomConfig
{
public:
    RandomConfig(const KnownAgent &agent, quint32 seed)
        : m_random(seed)
        , m_key(agent.serversKey.toUtf8())
        , m_count(m_random.bounded(5))
    {
        using enum KnownAgent::Syntax;
        text = configText(agent.syntax == Toml ? toml() : agent.syntax == Yaml ? yaml() : json(agent));
        if (agent.format != KnownAgent::Format::Gemini)
            text.prepend(oneOf({"", "", "\xEF\xBB\xBF"}));
        text += oneOf({"\n", "\n", ""});
        text.replace("\n", oneOf({"\n", "\r\n"}));
        for (int i = 0; i < m_count; ++i) {
            if (m_random.bounded(2) == 0)
                takenOut.append(QString::fromUtf8(nameOf(i)));
        }
    }

    QByteArray text;
    QStringList takenOut;

private:
    static QByteArray nameOf(int index) { return 's' + QByteArray::number(index); }
    QByteArray oneOf(const QByteArrayList &choices) { return choices[m_random.bounded(choices.size())]; }

    QByteArray json(const KnownAgent &agent)
    {
        const QByteArray step = oneOf({"  ", "    ", "\t", ""});
        const bool hasComments = agent.syntax == KnownAgent::Syntax::JsonWithComments && !step.isEmpty();
        const QByteArray lastComma = agent.format == KnownAgent::Format::Zed ? oneOf({"", ","}) : QByteArray();
        const auto line = [&](int depth) {
            return step.isEmpty() ? QByteArray() : QByteArray('\n' + step.repeated(depth));
        };
        QByteArray servers;
        for (int i = 0; i < m_count; ++i) {
            if (hasComments)
                servers += oneOf({"", "\n", line(2) + "// above " + nameOf(i), line(2) + "/* a\n b */"});
            servers +=
                line(2) + '\'' + nameOf(i) + "': "
                + oneOf({"{}", "{'args': ['é}', 1E+400]}", '{' + line(3) + "'command': '\\u00e9'" + line(2) + '}'})
                + (i + 1 < m_count ? "," : lastComma) + (hasComments ? oneOf({"", " // after", " /* , */"}) : "");
        }
        if (m_count > 0)
            servers = line(1) + '\'' + m_key + "': {" + servers + line(1) + "},";
        else
            servers = oneOf({"", line(1) + '\'' + m_key + "': {},", line(1) + '\'' + m_key + "': null,"});
        return '{' + line(1) + "'first': 'mine'," + servers + line(1) + "'last': ['mine']" + lastComma + line(0) + '}';
    }

    QByteArray toml()
    {
        const QByteArray form = oneOf({"tables", "tables", "pairs", "dotted"});
        QByteArray servers = form == "pairs" ? QByteArray("\n[" + m_key + "]\n") : QByteArray();
        QByteArray apart;
        for (int i = 0; i < m_count; ++i) {
            const QByteArray path = m_key + '.' + oneOf({nameOf(i), '\'' + nameOf(i) + '\''});
            const QByteArray value = oneOf({"`é`", "'''\n[x]\n'''", "[\n  1, # one\n]", "1_000 # after"});
            servers += oneOf({"", "\n", "\n# above " + nameOf(i) + '\n'});
            if (form == "tables") {
                servers += '[' + path + "]\n" + oneOf({"", "# inside\n"}) + "x = " + value + '\n';
                apart += oneOf({"", "\n\n[" + path + ".env]\nK = 'v'"});
            } else {
                servers += (form == "pairs" ? nameOf(i) : path) + ".x = " + value + '\n';
            }
        }
        return "first = 'mine'\n" + servers + "\n[last]\nx = 'mine'" + apart;
    }

    QByteArray yaml()
    {
        const QByteArray step = oneOf({"  ", "    "});
        const QByteArray inner = '\n' + step + step;
        QByteArray servers = m_count > 0 ? QByteArray(m_key + ":\n") : oneOf({"", m_key + ": {}\n"});
        for (int i = 0; i < m_count; ++i) {
            servers += oneOf({"", "\n", step + "# above " + nameOf(i) + '\n'}) + step + nameOf(i) + ':'
                       + oneOf({" {cmd: x}", inner + "# inside" + inner + "cmd: é # after",
                                inner + "text: |" + inner + "  # no comment", inner + "args:" + inner + "- 007"})
                       + '\n';
        }
        return "first: mine\n" + servers + "last: mine";
    }

    QRandomGenerator m_random;
    QByteArray m_key;
    int m_count;
};

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void disconnectingLeavesOnlyOtherPeoplesEdits_data()
    {
        QTest::addColumn<int>("seeds");
        for (const KnownAgent &agent : knownAgents())
            QTest::newRow(qPrintable(agent.name)) << (agent.syntax == KnownAgent::Syntax::Json ? 20 : 100);
    }

    void disconnectingLeavesOnlyOtherPeoplesEdits()
    {
        QFETCH(const int, seeds);
        const KnownAgent &agent = *knownAgent(QTest::currentDataTag());
        const auto edited = [](QByteArray text) { return text.replace("mine", "edited since"); };
        for (int seed = 0; seed < seeds; ++seed) {
            const RandomConfig config(agent, seed);
            const Result<QByteArray> after = connectedText(agent, config.text, sampleLaunch(), config.takenOut);
            QVERIFY2(after, shown(errorText(after) + '\n' + config.text));

            YamlValue expected = (*ConfigText::open(agent, config.text))->value({agent.serversKey});
            const YamlValue servers = (*ConfigText::open(agent, *after))->value({agent.serversKey});
            expected.set(ownEntryName, servers[ownEntryName]);
            for (const QString &name : config.takenOut)
                expected.remove(name);
            QVERIFY(servers == expected);

            COMPARE_CONFIG(disconnectedText(agent, config.text, *after, *after), config.text);
            COMPARE_CONFIG(disconnectedText(agent, config.text, *after, edited(*after)), edited(config.text));
        }
    }
};

PATCHBAY_TEST(RoundTripTest)
#include "roundtriptest.moc"
