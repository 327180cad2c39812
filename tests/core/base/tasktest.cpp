#include "core/base/task.h"

#include "core/base/workerpool.h"
#include "tests/support/testing.h"

#include <QSemaphore>

using namespace patchbay;
using namespace patchbay::test;

namespace {

class IdleTask final : public Task
{
public:
    explicit IdleTask(QObject *parent = nullptr)
        : Task(parent)
    {}

private:
    void stop() override {}
};

} // namespace

class TaskTest : public QObject
{
    Q_OBJECT

private slots:
    void hearsNothingOnceItIsCancelled_data()
    {
        QTest::addColumn<bool>("isCancelled");
        QTest::newRow("running") << false;
        QTest::newRow("cancelled") << true;
    }

    void hearsNothingOnceItIsCancelled()
    {
        QFETCH(const bool, isCancelled);
        QStringList heard;
        QObject sender;
        const auto noting = [&](const char *what) { return [&heard, what](auto...) { heard.append(what); }; };
        TaskPtr<IdleTask> task = makeTask<IdleTask>();
        auto *child = new IdleTask(task.get());
        Task::connect(&sender, &QObject::objectNameChanged, task.get(), [&] { heard.append("signal"); });
        Task::connect(&sender, &QObject::objectNameChanged, child, [&] { heard.append("child"); });
        QMetaObject::invokeMethod(task.get(), [&] { heard.append("queued"); }, Qt::QueuedConnection);
        runInPool(task.get(), [] { return Done{}; }, noting("pool"));
        drainPool();

        if (isCancelled)
            task.reset();
        sender.setObjectName("changed");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCOMPARE(heard, isCancelled ? QStringList() : (QStringList{"signal", "child", "queued", "pool"}));
    }

    void parsesWhileEveryBlockingThreadWaits()
    {
        QSemaphore lock;
        constexpr int waiters = 1000;
        for (int i = 0; i < waiters; ++i)
            runInPool(this, [&lock] { return lock.tryAcquire(1, waitLimit); }, [](bool) {});
        bool isParsed = false;
        computeInPool(this, [] { return true; }, [&](bool done) { isParsed = done; });
        const bool wasInTime = QTest::qWaitFor([&] { return isParsed; }, waitLimit / 2);
        lock.release(waiters);
        drainPool();
        QVERIFY(wasInTime);
    }
};

PATCHBAY_TEST(TaskTest)
#include "tasktest.moc"
