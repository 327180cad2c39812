#include "core/host/control/wire.h"

#include "core/host/control/wirecodec.h"
#include "tests/compat/releasedtypes.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QFile>

#include <set>
#include <typeindex>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Makes values in which any two members differ in some round, and which in the end have used every enum value.
class SampleMaker
{
public:
    template<typename T>
    QList<T> samplesOf()
    {
        constexpr int flagRounds = 3;
        QList<T> samples;
        for (m_round = 0; m_round < flagRounds || !m_unused.empty(); ++m_round) {
            m_count = 0;
            fill(samples.emplaceBack());
        }
        return samples;
    }

private:
    template<typename T>
    size_t nextChoice(size_t choices)
    {
        const size_t turn = m_turns[typeid(T)]++;
        if (turn + 1 < choices)
            m_unused.insert(typeid(T));
        else
            m_unused.erase(typeid(T));
        return turn % choices;
    }

    void fill(bool &flag) { flag = ((++m_count >> (m_round % 3)) & 1) != 0; }
    void fill(QString &text) { text = QString("t%1").arg(++m_count); }
    void fill(QByteArray &bytes) { bytes = 'b' + QByteArray::number(++m_count); }
    void fill(Duration &duration) { duration = Duration(++m_count); }
    void fill(QDateTime &time) { time = QDateTime::fromMSecsSinceEpoch(1001LL * ++m_count); }
    void fill(ChangeSettings &command)
    {
        bool stopsLocalServers = false;
        bool endpointOn = false;
        quint16 endpointPort = 0;
        bool keepsPayloads = false;
        fill(stopsLocalServers);
        fill(endpointOn);
        fill(endpointPort);
        fill(keepsPayloads);
        command.changes = Settings()
                              .with("stop_local_servers", stopsLocalServers)
                              .with("endpoint", endpointOn)
                              .with("endpoint_port", endpointPort)
                              .with("keep_payloads", keepsPayloads);
    }
    void fill(Message &message)
    {
        const Message text = Message::verbatim(QString("m%1").arg(++m_count));
        message = m_round % 2 == 0 ? text : Message::tr("%1").arg(text);
    }

    template<typename T>
    void fill(T &value)
    {
        if constexpr (std::is_arithmetic_v<T>) {
            value = T(++m_count);
        } else if constexpr (std::is_enum_v<T>) {
            value = Released<T>::values().at(nextChoice<T>(Released<T>::values().size()));
        } else if constexpr (wire::isA<T, std::optional>) {
            fill(value.emplace());
        } else if constexpr (wire::isA<T, QList>) {
            fill(value.emplaceBack());
        } else if constexpr (wire::isA<T, std::pair>) {
            fill(value.first);
            fill(value.second);
        } else if constexpr (wire::isA<T, std::variant>) {
            const auto choices = std::apply([](const auto &...each) { return std::array{T(each)...}; },
                                            typename Released<T>::Alternatives());
            value = choices.at(nextChoice<T>(choices.size()));
            std::visit([this](auto &held) { this->fillIfReleased(held); }, value);
        } else {
            std::apply([&](auto... members) { (fill(value.*members), ...); }, Released<T>::members());
        }
    }

    template<typename T>
    void fillIfReleased(T &value)
    {
        if constexpr (requires { sizeof(Released<T>); })
            fill(value);
    }

    int m_round = 0;
    int m_count = 0;
    std::map<std::type_index, size_t> m_turns;
    std::set<std::type_index> m_unused;
};

QList<Json> sampleMessages()
{
    SampleMaker maker;
    QList<Json> messages;
    const auto add = [&]<typename T>(const char *kind, const QList<T> &values) {
        for (const T &value : values)
            messages.emplaceBack(Json{{kind, wire::toJson(value)}});
    };
    const auto addCommand = [&]<typename C>(const C &) {
        for (const C &command : maker.samplesOf<C>())
            messages.emplaceBack(Json{{"method", wire::methodOf(command)}, {"params", wire::paramsOf(command)}});
        for (const auto &reply : maker.samplesOf<typename C::Reply>())
            messages.emplaceBack(Json{{"method", wire::methodOf(C())}, {"result", wire::toJson(Reply(reply))}});
    };
    add("error", maker.samplesOf<Error>());
    add("link", maker.samplesOf<EngineLink>());
    add("update", maker.samplesOf<HostUpdate>());
    std::apply([&](const auto &...commands) { (addCommand(commands), ...); }, Released<Command>::Alternatives());
    add("progress", maker.samplesOf<Progress>());
    return messages;
}

/// The message as this build reads it and writes it again. Null if it is not understood.
Json rewrittenMessage(const Json &message)
{
    if (message.contains("error"))
        return {{"error", wire::toJson(wire::readError(message["error"]))}};
    if (message.contains("link"))
        return {{"link", wire::toJson(wire::readLink(message["link"]))}};
    if (message.contains("update"))
        return {{"update", wire::toJson(wire::readUpdate(message["update"]))}};
    if (const std::optional<Progress> progress = wire::readProgress(member(message, "progress")))
        return {{"progress", wire::toJson(*progress)}};
    const std::optional<Command> command =
        wire::readCommand(textOf(member(message, "method")).toStdString(), member(message, "params"));
    if (!command)
        return {};
    if (message.contains("params"))
        return {{"method", wire::methodOf(*command)}, {"params", wire::paramsOf(*command)}};
    return {{"method", wire::methodOf(*command)},
            {"result", wire::toJson(wire::replyReaderFor(*command)(message["result"]))}};
}

/// A later release may add fields.
Json withoutAdditions(const Json &value, const Json &released)
{
    if (!value.is_structured() || value.type() != released.type())
        return value;
    Json kept(value.type());
    for (size_t i = 0; value.is_array() && i < value.size(); ++i)
        kept.push_back(i < released.size() ? withoutAdditions(value[i], released[i]) : value[i]);
    for (const auto &[key, part] : released.items()) {
        if (value.is_object() && value.contains(key))
            kept[key] = withoutAdditions(value[key], part);
    }
    return kept;
}

} // namespace

class WireTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QFile file(testFile("compat/release-1/messages.jsonl"));
        if (qEnvironmentVariableIsSet("PATCHBAY_RECORD")) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            for (const Json &message : sampleMessages())
                file.write(dumpJson(message) + '\n');
            file.close();
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        while (!file.atEnd())
            m_released.emplaceBack(*parseJson(file.readLine()));
    }

    void writesWhatTheReleaseWrote()
    {
        const QList<Json> messages = sampleMessages();
        QCOMPARE(messages.size(), m_released.size());
        for (qsizetype i = 0; i < messages.size(); ++i)
            QCOMPARE(dumpJson(withoutAdditions(messages[i], m_released[i])), dumpJson(m_released[i]));
    }

    void readsWhatTheReleaseWrote()
    {
        QVERIFY(!m_released.isEmpty());
        for (const Json &message : std::as_const(m_released))
            QCOMPARE(dumpJson(withoutAdditions(rewrittenMessage(message), message)), dumpJson(message));
    }

private:
    QList<Json> m_released;
};

PATCHBAY_TEST(WireTest)

#include "wiretest.moc"
