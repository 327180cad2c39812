#include "core/host/ssh/callbackrelay.h"

#include "core/base/limits.h"
#include "core/base/redactor.h"
#include "core/base/text.h"
#include "core/net/client/responseparser.h"
#include "core/net/http/formencoding.h"
#include "core/platform/localipc.h"

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace patchbay {

namespace {

using namespace std::chrono_literals;

constexpr Duration timeToSignIn = 5min;
constexpr Duration timeToAnswer = 30s;

QString parameterOf(const QUrl &link, const QString &name)
{
    return fieldValue(decodeForm(link.query(QUrl::FullyEncoded).toLatin1()), name);
}

/// Terminals wrap lines, and people copy the words and quotes around a link too.
QUrl linkIn(QString text)
{
    // Not before a blank line, nor before one that is a sentence.
    static const QRegularExpression lineBreak(R"([ \t]*\r?\n[ \t]*(?=\S+[ \t]*(\r?\n|$)))");
    static const QRegularExpression link(R"(https?://[^\s"'<>]+)", QRegularExpression::CaseInsensitiveOption);
    return QUrl(link.match(text.remove(lineBreak)).captured());
}

Status checkLink(const QUrl &link, const QUrl &callback)
{
    if (!isWebLink(link.toString(QUrl::FullyEncoded)))
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "That is no http(s) link. Give the whole link that the program printed; a shell needs quotes around it.")};
    if (callback.isEmpty())
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "The link has no “redirect_uri”, so its port is unknown. Give the whole link; a shell needs quotes around it.")};
    if (callback.scheme() != "http" || !isLoopback(callback))
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "The link redirects to %1, which is not an http address on localhost. It needs no forwarding: open it in any browser.")
                .arg(originOf(callback))};
    if (callback.port() <= 0)
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "The link’s “redirect_uri” names no port, so there is none to listen on. Give the program a port.")};
    return Done{};
}

} // namespace

CallbackRelay::CallbackRelay(SshTarget target, const QString &link, Clock &clock, QObject *parent)
    : QObject(parent)
    , m_target(std::move(target))
    , m_clock(clock)
    , m_link(linkIn(link))
    , m_callback(parameterOf(m_link, "redirect_uri"))
{
    QMetaObject::invokeMethod(this, &CallbackRelay::start, Qt::QueuedConnection);
}

CallbackRelay::~CallbackRelay()
{
    stop();
}

void CallbackRelay::stop()
{
    m_deadline.reset();
    m_tunnel.reset();
    m_master.reset();
    if (!m_masterSocket.isEmpty())
        QFile::remove(m_masterSocket);
    if (m_listener) {
        m_listener->disconnect(this);
        m_listener.release()->deleteLater();
    }
}

void CallbackRelay::start()
{
    // `ssh` first listens under a longer name.
    const QString suffix(17, u'x');
    const Status usable = checkLink(m_link, m_callback);
    const Result<QString> socket =
        usable ? privateSocketPath(m_target.environment,
                                   "relay-" + QString::number(QRandomGenerator::global()->generate(), 16) + suffix)
               : usable.error();
    if (!socket) {
        finish(socket.error());
        return;
    }
    m_masterSocket = socket->chopped(suffix.size());
    const QStringList options = sharingOptions({"-o", "ControlMaster=yes", "-o", "ControlPersist=no"});
    m_master =
        makeTask<SshCommand>(m_target, options, QString("echo; echo %1; exec cat").arg(SshCommand::readyLine), m_clock);
    connect(m_master.get(), &SshCommand::ready, this, &CallbackRelay::listen);
    connect(m_master.get(), &SshCommand::ended, this, &CallbackRelay::finish);
}

QStringList CallbackRelay::sharingOptions(QStringList role) const
{
    return canShareSshConnections() ? role << "-S" << QString(m_masterSocket).replace(u'%', "%%") : QStringList();
}

void CallbackRelay::listen()
{
    m_master->disconnect(this);
    connect(m_master.get(), &SshCommand::ended, this, [this] {
        finish(Error{ErrorKind::Network,
                     Message::tr("The connection to %1 was lost. Start forwarding again.").arg(m_target.destination)});
    });
    connect(&m_master->stream(), &QIODevice::readyRead, this, [stream = &m_master->stream()] { stream->readAll(); });

    m_listener = std::make_unique<CallbackListener>(m_clock);
    if (const Result<quint16> port = m_listener->listen({m_callback.host(), quint16(m_callback.port()), true}); !port) {
        finish(Error{
            port.error().kind,
            Message::tr(
                "%1 The link needs that port on this computer too: stop what holds it, or have the program make a new link.")
                .arg(port.error().message)});
        return;
    }
    connect(m_listener.get(), &CallbackListener::visited, this, &CallbackRelay::onVisit);
    m_deadline = m_clock.after(timeToSignIn, [this] {
        finish(Error{ErrorKind::Timeout,
                     Message::tr("The browser did not come back within %1 s. Have the program make a new link.")
                         .arg(secondsText(timeToSignIn))});
    });
    emit prompted({m_link.toString(QUrl::FullyEncoded), timeToSignIn, m_callback.toString()});
}

/// Many programs take one request only, so a stale tab must not get through.
void CallbackRelay::onVisit(CallbackListener::Visit visit, const QByteArray &query)
{
    const FormFields fields = decodeForm(query);
    const QString state = parameterOf(m_link, "state");
    if (!state.isEmpty() && fieldValue(fields, "state") != state) {
        m_listener->reject(visit);
    } else if (m_requests == 0) {
        m_refusal = (fieldValue(fields, "error") + u' ' + fieldValue(fields, "error_description")).trimmed();
        // A connection of its own may ask for the password again.
        m_deadline =
            m_clock.after(canShareSshConnections() ? timeToAnswer : timeToSignIn, [this] { finish(whyNoAnswer()); });
        QUrl address = m_callback;
        address.setQuery(QString::fromLatin1(query));
        carry(address);
    }
}

/// The browser's own headers stay here: its cookies for localhost belong to this machine's programs.
void CallbackRelay::carry(const QUrl &address)
{
    ++m_requests;
    const QString authority = m_callback.adjusted(QUrl::RemoveUserInfo).authority();
    const QByteArray target = address.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    const QByteArray request = "GET " + (target.startsWith('/') ? target : '/' + target)
                               + " HTTP/1.1\r\nHost: " + authority.toLatin1() + "\r\nConnection: close\r\n\r\n";

    // Without the master, this must fail rather than connect by itself.
    const QStringList options = sharingOptions({"-o", "ControlMaster=no", "-o", "ProxyCommand=false"})
                                << "-W" << authority;
    m_tunnel = makeTask<SshCommand>(m_target, options, QString(), m_clock);
    ChildProcess *stream = &m_tunnel->stream();
    connect(m_tunnel.get(), &SshCommand::ready, this, [stream, request] { stream->write(request); });
    connect(m_tunnel.get(), &SshCommand::ended, this,
            [this, stream, address] { onAnswer(address, stream->readAll()); });
    Task::connect(stream, &QIODevice::readyRead, m_tunnel.get(), [stream] {
        if (stream->bytesAvailable() > limits::oauthReplyBytes)
            stream->requestStop();
        else if (parseResponseHead(stream->peek(limits::callbackBytes)))
            stream->closeWriteChannel();
    });
}

void CallbackRelay::onAnswer(const QUrl &address, const QByteArray &bytes)
{
    constexpr int maxRequests = 4;
    const std::optional<HttpHead> head = parseResponseHead(bytes);
    // Some programs finish only when the browser fetches the page that they redirect it to.
    const QByteArray location = head && head->status / 100 == 3 ? headerValue(head->headers, "Location") : QByteArray();
    if (const QUrl next = address.resolved(QUrl::fromEncoded(location));
        !location.isEmpty() && originOf(next) == originOf(m_callback) && m_requests < maxRequests)
        carry(next);
    else if (!m_refusal.isEmpty())
        finish(Error{ErrorKind::SignInRefused,
                     Message::tr("The provider refused the sign-in: “%1”. Have the program make a new link.")
                         .arg(Redactor().redact(excerpt(m_refusal, 300)))});
    else if (!head && m_requests == 1)
        m_deadline = m_clock.after(200ms, [this] { finish(whyNoAnswer()); }); // The master has yet to say why.
    else if (head && head->status >= 400 && m_requests == 1)
        finish(Error{ErrorKind::Http,
                     Message::tr("The program on %1 answered the callback with HTTP %2. See what it printed.")
                         .arg(m_target.destination)
                         .arg(head->status)});
    else
        finish(Message::tr("The program on %1 has taken the callback, and finishes the sign-in there.")
                   .arg(m_target.destination));
}

Error CallbackRelay::whyNoAnswer() const
{
    const QString detail = withoutControls((canShareSshConnections() ? m_master : m_tunnel)->stderrTail()).trimmed();
    const Message cause =
        detail.contains("prohibited")
            ? Message::tr(
                  "The sshd of %1 forwards no connections. Allow that with AllowTcpForwarding, or paste the browser’s address into the program.")
            : Message::tr(
                  "Nothing answered on port %2 of %1. The program may have stopped waiting: start its sign-in again.");
    return {ErrorKind::Network, cause.arg(m_target.destination).arg(QString::number(m_callback.port())), detail};
}

void CallbackRelay::finish(const Result<Message> &outcome)
{
    if (m_listener && outcome)
        m_listener->respond(PageStyle::Success, tr("Forwarded to %1").arg(m_target.destination),
                            tr("The sign-in finishes on that host. You can close this tab."));
    else if (m_listener)
        m_listener->respond(PageStyle::Failure, tr("Sign-in failed"), outcome.error().message.toString());
    stop();
    emit finished(outcome);
}

} // namespace patchbay
