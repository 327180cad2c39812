#include "core/auth/tokens/tokenstore.h"
#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/redactor.h"
#include "core/engine/records/calldatabase.h"
#include "core/engine/records/logfile.h"
#include "core/engine/tools/exposedtools.h"
#include "core/gateway/views/toolview.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <latch>
#include <thread>

using namespace patchbay;
using namespace patchbay::test;

/// The state that our threads share, each used from several at once. All else is handed over whole, in a queued call.
/// The threads here are the standard library's, which ThreadSanitizer can follow.
class ThreadsTest : public QObject
{
    Q_OBJECT

private slots:
    void masksSecretsThatOtherThreadsAdd()
    {
        const auto live = std::make_shared<LiveSecrets>();
        Redactor redactor;
        redactor.add("from-the-config");
        redactor.follow(live);

        const auto leaks = onEachThread([&](int thread) {
            const QString secret = QString("of-thread-%1").arg(thread);
            Redactor copy = redactor;
            copy.add("of-this-copy");
            int count = 0;
            for (int round = 0; round < rounds; ++round) {
                live->add({secret});
                const QString shown = copy.redact(secret + " of-this-copy from-the-config token=labelled-one");
                count += shown.contains("of-th") || shown.contains("config") || shown.contains("labelled");
            }
            return count;
        });

        QCOMPARE(leaks, QList<int>(threads, 0));
    }

    void keepsItsOwnLogFromAnyThread()
    {
        installLogHandler(false);
        {
            std::vector<std::jthread> threads;
            for (int thread = 0; thread < 4; ++thread) {
                threads.emplace_back([thread] {
                    for (int line = 0; line < 25; ++line)
                        qCInfo(lcEngine) << "line" << thread << line << recentLogLines().size();
                });
            }
        }
        QCOMPARE(recentLogLines().filter("patchbay.engine: line").size(), 100);
    }

    void writesEachLogLineOnceAndInOrder()
    {
        const QTemporaryDir folder;
        LogSpool spool(LogFile(folder.path(), "server"));

        const auto failures = onEachThread([&](int thread) {
            int count = 0;
            for (int round = 0; round < rounds; ++round) {
                if (thread == 0)
                    spool.add({.text = Message::verbatim(QString("line %1").arg(round))});
                count += !spool.write();
            }
            return count;
        });

        QCOMPARE(failures, QList<int>(threads, 0));
        const QStringList lines = spool.file().read()->split(u'\n').filter("line ");
        QCOMPARE(lines.size(), rounds);
        for (int round = 0; round < rounds; ++round)
            QVERIFY(lines[round].endsWith(QString("line %1").arg(round)));
    }

    void countsTheHistoryFromAnyThread()
    {
        const QTemporaryDir folder;
        const CallDatabase file(folder.path());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        VERIFY_OK(file.append({{{0, now, "agent", "a", "echo"}, {}}}, now));

        const auto counts = onEachThread([&](int) { return CallDatabase(file).countCalls(now)->at(0).calls; });

        QCOMPARE(counts, QList<qint64>(threads, 1));
    }

    void sharesATokenThatCouldNotBeSaved()
    {
        SKIP_ON_WINDOWS("symbolic links");
        const QTemporaryDir folder;
        const TokenStore store({folder.path(), "default"}, "a", QUrl("https://a.example"), {});
        QVERIFY(QDir(folder.path()).mkpath("mcp-tokens"));
        QVERIFY(QFile::link("/dev/null/nowhere", store.tokenFile()));
        Credentials renewed;
        renewed.tokens.set("access_token", QString("renewed"));

        const auto kept = onEachThread([&](int) {
            store.writeOrKeep(renewed);
            const Result<StoredSignIn> stored = store.read(TokenStore::Purpose::Show);
            return stored && stored->isUnsaved;
        });

        QCOMPARE(kept, QList<bool>(threads, true));
    }

    void readsAPublishedCatalogAnywhere()
    {
        const QTemporaryDir folder;
        const ApprovedToolStore approved(folder.path(), "server", {}, false);
        const ToolCatalog catalog = listed(rounds);
        const ToolFilter filter = {};
        const ExposedTools exposed(std::make_shared<ToolCatalog>(catalog), filter);

        const auto described = onEachThread([&](int) {
            int count = 0;
            for (const ToolDefinition &tool : exposed.definitions())
                count += catalog.find(tool.name) && catalog.describe(tool.name, approved).schema.contains("object");
            return count;
        });

        QCOMPARE(described, QList<int>(threads, rounds));
    }

    void searchesOneViewUnderOneScope()
    {
        const ExposedTools exposed(std::make_shared<ToolCatalog>(listed(rounds)), {});
        const AgentScope scope({.accesses = {{.agent = "x", .block = {"server:tool1*"}}}}, "x");
        const ToolView view(
            {{.name = "server", .isOn = true, .tools = exposed.catalog()->list(), .exposed = exposed.definitions()}},
            [](const QString &) { return true; }, scope, false);

        const auto found = onEachThread([&](int) {
            return view.search("tool7", 1).value(0).entry == view.find("server__tool7")
                   && scope.permissionOf("server", "tool17", true) == Permission::Block;
        });

        QCOMPARE(found, QList<bool>(threads, true));
    }

    void givesEachCatalogItsOwnRevision()
    {
        const auto revisions = onEachThread([](int) { return listed(1).list().revision; });

        QCOMPARE(QSet(revisions.begin(), revisions.end()).size(), threads);
    }

private:
    static constexpr int threads = 4;
    static constexpr int rounds = 200;

    template<typename Work>
    static QList<std::invoke_result_t<Work, int>> onEachThread(const Work &work)
    {
        std::array<std::invoke_result_t<Work, int>, threads> results{};
        std::latch start(threads);
        std::vector<std::jthread> running;
        running.reserve(threads);
        for (int thread = 0; thread < threads; ++thread) {
            running.emplace_back([&, thread] {
                start.arrive_and_wait();
                results.at(thread) = work(thread);
            });
        }
        running.clear();
        return QList<std::invoke_result_t<Work, int>>(results.begin(), results.end());
    }

    static ToolCatalog listed(int toolCount)
    {
        ToolCatalog catalog("server", false, {});
        for (int index = 0; index < toolCount; ++index)
            catalog.add(
                RawObject::of({{"name", "tool" + std::to_string(index)}, {"inputSchema", {{"type", "object"}}}}));
        catalog.finish({}, false, std::nullopt);
        return catalog;
    }
};

PATCHBAY_TEST(ThreadsTest)
#include "threadstest.moc"
