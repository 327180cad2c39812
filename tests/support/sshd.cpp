#include "tests/support/sshd.h"

#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QStandardPaths>

namespace patchbay::test {

namespace {

QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(waitLimit) || process.exitCode() != 0)
        qFatal("%s failed; tests/run.sh installs it. %s", qPrintable(program),
               process.readAllStandardError().constData());
    return process.readAllStandardOutput().trimmed();
}

void makeKey(const QString &path)
{
    outputOf("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-C", "test", "-f", path});
}

/// With these, and none of sshd's own, as a TestHome has it.
QByteArray loginShellFor(const Variables &variables)
{
    QByteArray assignments;
    for (const auto &[name, value] : variables.asKeyValueRange())
        assignments += '\'' + (name + u'=' + value).toUtf8() + "' ";
    return "[ -f ~/rc ] && . ~/rc\nexec env -i " + assignments + "/bin/sh -c \"$2\"";
}

} // namespace

Sshd::Sshd(TestHome &local, const TestHome &remote, const QByteArray &settings)
    : m_local(local)
    , m_remote(remote)
    , m_port(freePort())
{
    const QString program = QStandardPaths::findExecutable("sshd", {"/usr/sbin", testFile("../build/sshd/usr/sbin")});
    if (program.isEmpty())
        qFatal("There is no sshd. tests/run.sh unpacks one.");
    QDir().mkpath("/run/sshd"); // Only as root does it need this, and only then can it be made.

    local.writeScript("bin/ssh", "echo $$ > ~/ssh.pid\nSHELL=/bin/sh exec "
                                     + QStandardPaths::findExecutable("ssh").toUtf8() + " -F ~/ssh/config \"$@\"");
    local.variables["PATH"].prepend(local.path("bin") + u':');
    Variables variables = remote.variables;
    variables["PATH"].prepend(remote.path("programs") + u':');
    remote.writeScript("programs/patchbay-cli", "exec " PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli \"$@\"");
    remote.writeScript("sshd/login", loginShellFor(variables));
    setClientSettings({});

    QFile::remove(remote.path("sshd/key"));
    makeKey(local.path("ssh/key"));
    makeKey(remote.path("sshd/key"));
    local.write("ssh/known_hosts", "[127.0.0.1]:" + m_port.toUtf8() + ' ' + remote.read("sshd/key.pub"));
    remote.write("sshd/authorized_keys", local.read("ssh/key.pub"));

    const QFileInfo owned(remote.path());
    const QString account = QString("tester:x:%1:%2::%3:%4\nsshd:*:65533:65533::/run/sshd:/bin/false\n")
                                .arg(QString::number(owned.ownerId()), QString::number(owned.groupId()), remote.path(),
                                     remote.path("sshd/login"));
    remote.write("sshd/passwd", account.toUtf8());
    remote.write("sshd/shadow", "tester:" + outputOf("openssl", {"passwd", "-6", password}) + ":19000:0:99999:7:::\n");
    remote.write("sshd/group", "tester:x:" + QByteArray::number(owned.groupId()) + ":\n");
    const QByteArray folder = remote.path("sshd").toUtf8();
    remote.write(
        "sshd/config",
        settings + "\nListenAddress 127.0.0.1:" + m_port.toUtf8() + "\nHostKey " + folder + "/key\nAuthorizedKeysFile "
            + folder
            + "/authorized_keys\nPidFile none\nStrictModes no\nPermitRootLogin yes\nUsePAM no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\nKexAlgorithms curve25519-sha256\n");
    remote.writeScript("sshd/run", "cd " + folder
                                       + "\nexport LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD=$PWD/passwd\n"
                                         "export NSS_WRAPPER_GROUP=$PWD/group NSS_WRAPPER_SHADOW=$PWD/shadow\nexec "
                                       + program.toUtf8() + " -f $PWD/config -E $PWD/log \"$@\"");
    start();
}

void Sshd::start()
{
    startTiedToTest(m_process, {m_remote.path("sshd/run"), "-D"});
    awaitPort(m_port);
}

void Sshd::stop()
{
    m_process.kill();
    m_process.waitForFinished(waitLimit);
}

void Sshd::setClientSettings(const QByteArray &settings) const
{
    const QByteArray folder = m_local.path("ssh").toUtf8();
    m_local.write("ssh/config", settings + "\nHostName 127.0.0.1\nPort " + m_port.toUtf8()
                                    + "\nUser tester\nIdentitiesOnly yes\nIdentityAgent none\nIdentityFile " + folder
                                    + "/key\nUserKnownHostsFile " + folder
                                    + "/known_hosts\nGlobalKnownHostsFile /dev/null\n");
}

void Sshd::signalClient(const QString &signal) const
{
    if (const int pid = m_local.read("ssh.pid").trimmed().toInt();
        pid <= 0 || QProcess::execute("sh", {"-c", "kill -" + signal + u' ' + QString::number(pid)}) != 0)
        qFatal("No ssh is running");
}

QByteArray Sshd::inetdCommand() const
{
    return m_remote.path("sshd/run").toUtf8() + " -i";
}

} // namespace patchbay::test
