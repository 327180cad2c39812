#include "tests/support/hostdriver.h"

#include "core/host/hosts.h"

#include <nlohmann/json.hpp>

namespace patchbay::test {

std::unique_ptr<Host> HostDriver::makeHost(const TestHome &box, Kind kind)
{
    const QByteArray wanted = kind == Kind::AsEnvironmentSays ? qgetenv("PATCHBAY_TEST_HOST") : "window";
    const EngineOptions options{box.home(), box.variables};
    if (wanted.isEmpty())
        return makeInProcessHost(options, Caller{"test"});
    if (wanted == "ssh") {
        m_sshClient = std::make_unique<TestHome>();
        m_sshd = std::make_unique<Sshd>(*m_sshClient, box);
        return makeSshHost(SshOptions{{"far"}, m_sshClient->variables}, Caller{"test"});
    }
    if (wanted == "remote")
        m_daemon = std::make_unique<Daemon>(box);
    return makeLocalHost(options, Caller{"test"});
}

HostDriver::HostDriver(std::unique_ptr<Host> given)
    : m_host(std::move(given))
    , host(*m_host)
{}

HostDriver::HostDriver(const SshOptions &options)
    : HostDriver(makeSshHost(options, Caller{"test"}))
{}

HostDriver::HostDriver(const TestHome &box, Kind kind)
    : m_host(makeHost(box, kind))
    , host(*m_host)
{
    if (m_daemon && !QTest::qWaitFor([this] { return host.link().kind == EngineLink::Kind::Attached; }, waitLimit))
        qFatal("The Host did not attach to the daemon");
}

HostDriver::HostDriver(const TestHome &box, Clock &clock)
    : m_host(makeInProcessHost(EngineOptions{.home = box.home(), .process = box.variables, .clock = &clock},
                               Caller{"test"}))
    , host(*m_host)
{}

ServerStatus HostDriver::status(const QString &server) const
{
    const ServerStatus *status = host.server(server);
    return status ? *status : ServerStatus();
}

QString HostDriver::outcome(const QString &server)
{
    if (const Status settled = ask(AwaitServers{{server}}); !settled)
        return errorText(settled);
    const std::optional<Error> error = status(server).error;
    return error ? state(server) + ": " + error->message.toString() : state(server);
}

Status HostDriver::connection(const QString &server)
{
    const Status settled = ask(AwaitServers{{server}});
    const std::optional<Error> error = status(server).error;
    return error ? *error : settled;
}

QStringList HostDriver::exposedTools(const QString &server)
{
    outcome(server);
    const ServerStatus settled = status(server);
    const QList<Verdict> verdicts = evaluateFilter(settled.tools.tools, settled.filter);
    QStringList names;
    for (qsizetype i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i].exposed)
            names.append(settled.tools.tools[i].name);
    }
    return names;
}

QString HostDriver::log(const QString &server)
{
    const Result<QList<LogLine>> lines = ask(ReadLog{server});
    QString text;
    for (const LogLine &line : *lines)
        text += line.toText() + u'\n';
    return text;
}

QString HostDriver::call(const QString &server, const QString &tool, const QByteArray &arguments)
{
    const Result<CallResult> result = ask(CallTool{server, tool, arguments});
    if (!result)
        return errorText(result);
    const Result<Json> json = parseJson(result->json);
    QString text;
    for (const Json &part : member(*json, "content"))
        text += textOf(member(part, "text"));
    return text;
}

Json HostDriver::process(const QString &server)
{
    const QString text = call(server, "get_process");
    const Result<Json> description = parseJson(text.toUtf8());
    if (!description)
        qFatal("get_process failed: %s", qPrintable(text));
    return *description;
}

qint64 HostDriver::pid(const QString &server)
{
    return process(server)["pid"].get<qint64>();
}

} // namespace patchbay::test
