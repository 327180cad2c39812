#include "app/hosts/askpass.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/host/ssh/sshcommand.h"
#include "core/platform/localipc.h"
#include "core/platform/programsearch.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QTextStream>
#include <QThread>

namespace patchbay {

namespace {

constexpr auto destinationVariable = "PATCHBAY_ASKPASS_FOR";

SshQuestion::Kind kindOf(const QString &hint, const QString &text)
{
    if (hint == "none")
        return SshQuestion::Kind::Notice;
    // The question about a host key comes without a hint.
    return hint == "confirm" || text.contains("(yes/no") ? SshQuestion::Kind::Confirm : SshQuestion::Kind::Secret;
}

} // namespace

Variables withAskpass(Variables environment, const QString &socket, const QString &destination)
{
    environment.insert({{"SSH_ASKPASS", siblingProgram("patchbay-cli")},
                        {"SSH_ASKPASS_REQUIRE", "force"},
                        {askpassVariable, socket},
                        {destinationVariable, destination}});
    return environment;
}

int runAskpass(const Variables &environment, const QString &question)
{
    constexpr int timeout = 180'000;
    QLocalSocket window;
    window.connectToServer(environment[askpassVariable]);
    const bool isWindow = window.waitForConnected(timeout) && ownPeerOf(window);
    if (isWindow) {
        window.write(dumpJson({{"hint", environment["SSH_ASKPASS_PROMPT"]},
                               {"destination", environment[destinationVariable]},
                               {"text", question}})
                     + '\n');
        while (!window.canReadLine() && window.waitForReadyRead(timeout)) {
        }
    }
    if (const Result<Json> reply = parseJson(isWindow && window.isOpen() ? window.readLine() : QByteArray());
        reply && member(*reply, "answer").is_string()) {
        QTextStream(stdout) << textOf(member(*reply, "answer")) << '\n';
        return 0;
    }
    // Whoever runs `ssh` ends it on seeing this. Returning sooner would have it try an empty password.
    QTextStream(stderr) << askpassRefusal << '\n';
    QThread::sleep(5);
    return 1;
}

void AskpassServer::listen(const QString &socket)
{
    QLocalServer::removeServer(socket);
    connect(m_server, &QLocalServer::newConnection, this, &AskpassServer::accept);
    if (!listenPrivately(*m_server, socket))
        qCWarning(lcHost) << "Could not listen for the questions of ssh:" << m_server->errorString();
}

void AskpassServer::accept()
{
    constexpr size_t maxAskers = 16;
    while (QLocalSocket *socket = m_server->nextPendingConnection()) {
        if (!ownPeerOf(*socket) || m_askers.size() == maxAskers) {
            delete socket;
            continue;
        }
        const quint64 id = ++m_lastId;
        ControlChannel *asker = (m_askers[id] = makeTask<ControlChannel>(*socket)).get();
        socket->setParent(asker);
        connect(asker, &ControlChannel::received, this, [this, id](const Json &message) {
            const QString text = withoutControls(textOf(member(message, "text")).left(2000)).trimmed();
            emit asked(
                {id, kindOf(textOf(member(message, "hint")), text), textOf(member(message, "destination")), text});
        });
        connect(asker, &ControlChannel::ended, this, [this, id] {
            m_askers.erase(id);
            emit withdrawn(id);
        });
    }
}

void AskpassServer::answer(quint64 question, const std::optional<QString> &answer)
{
    if (const auto asker = m_askers.find(question); asker != m_askers.end())
        asker->second->send({{"answer", answer ? Json(*answer) : Json()}});
}

} // namespace patchbay
