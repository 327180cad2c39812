#include "core/platform/filesystem.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

/// The engine is in this process, so the trash is where its variables say.
class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_driver.reset();
        m_box.emplace();
        qputenv("XDG_DATA_HOME", m_box->path("data/share").toUtf8());
        m_box->write(".hermes/profiles/work/memories/MEMORY.md", "precious");
        m_driver.emplace(*m_box, systemClock());
    }

    void cleanupTestCase() { m_driver.reset(); }

    void createsWhatHermesWould()
    {
        m_box->write(".hermes/.env", "KEY=root\n");
        VERIFY_OK(m_driver->ask(CreateProfile{"a_1-b"}));
        const QDir made(m_box->path(".hermes/profiles/a_1-b"));
        QVERIFY(made.exists("sessions") && made.exists(".env"));
        QVERIFY(!isTooOpen(made.filePath(".env"), OthersMay::Nothing));
        VERIFY_LACKS(m_box->read(made.filePath(".env")), "KEY");

        for (const QString &name : QStringList{"", "Work", "-a", "../up", "a b", "a\n", QString(65, u'a')})
            VERIFY_ERROR(m_driver->ask(CreateProfile{name}), BadInput, "lowercase");
        VERIFY_ERROR(m_driver->ask(CreateProfile{"tmp"}), BadInput, "reserves");
        VERIFY_ERROR(m_driver->ask(CreateProfile{"work"}), BadInput, "already");
        VERIFY_ERROR(m_driver->ask(RenameProfile{"work", "a_1-b"}), BadInput, "already");
    }

    void keepsTheActiveProfileRight()
    {
        SKIP_ON_WINDOWS("the Recycle Bin");
        m_box->write(".hermes/active_profile", "\xEF\xBB\xBFWork\r\n");
        VERIFY_OK(m_driver->ask(RenameProfile{"work", "play"}));
        QCOMPARE(m_box->read(".hermes/active_profile"), "play\n");
        VERIFY_OK(m_driver->ask(CreateProfile{"other"}));
        VERIFY_OK(m_driver->ask(DeleteProfile{"other"}));
        QCOMPARE(m_box->read(".hermes/active_profile"), "play\n");

        VERIFY_OK(m_driver->ask(DeleteProfile{"play"}));
        QVERIFY(!QFileInfo::exists(m_box->path(".hermes/active_profile")));
        QCOMPARE(m_box->read("data/share/Trash/files/play/memories/MEMORY.md"), "precious");
    }

    void deletesNothingWithoutATrash()
    {
        m_box->write("data/share", "a file");
        m_box->write(".hermes/active_profile", "work\n");
        VERIFY_ERROR(m_driver->ask(DeleteProfile{"work"}), File, "trash");
        QCOMPARE(m_box->read(".hermes/profiles/work/memories/MEMORY.md"), "precious");
        QCOMPARE(m_box->read(".hermes/active_profile"), "work\n");
    }

    void refusesAProfileThatIsInUse()
    {
        VERIFY_ERROR(m_driver->ask(DeleteProfile{"default"}), BadInput, "default");
        for (const char *name : {"..", "", "work/memories"})
            VERIFY_ERROR(m_driver->ask(DeleteProfile{name}), UnknownName, "no profile");
        {
            const auto gateway = FileLock::acquire(m_box->path(".hermes/profiles/work/gateway.lock"), {});
            VERIFY_ERROR(m_driver->ask(RenameProfile{"work", "play"}), EditRefused, "gateway");
        }
        m_box->variables["HERMES_HOME"] = m_box->path(".hermes/profiles/work");
        {
            Cli daemon(*m_box, {"daemon"});
            AWAIT(QFileInfo::exists(m_box->path(".hermes/profiles/work/patchbay/engine.json")));
            VERIFY_ERROR(m_driver->ask(DeleteProfile{"work"}), EditRefused, "is running");
        }
        m_box->write(".codex/config.toml", "");
        QCOMPARE(Cli(*m_box, {"connect", "codex"}).code(), 0);
        VERIFY_ERROR(m_driver->ask(CheckProfile{"work"}), EditRefused, "Codex");
        VERIFY_ERROR(m_driver->ask(DeleteProfile{"work"}), EditRefused, "Codex");
        QCOMPARE(Cli(*m_box, {"disconnect", "codex"}).code(), 0);
        VERIFY_OK(m_driver->ask(RenameProfile{"work", "play", true}));
    }

    void noticesProfilesThatOthersMake()
    {
        VERIFY_OK(m_driver->ask(AwaitConfig{}));
        m_box->write(".hermes/profiles/night/.env", "");
        AWAIT_EQUAL(m_driver->host.config().profiles, (QStringList{"default", "night", "work"}));
    }

private:
    std::optional<TestHome> m_box;
    std::optional<HostDriver> m_driver;
};

PATCHBAY_TEST(ProfilesTest)

#include "profilestest.moc"
