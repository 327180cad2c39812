#pragma once

#include "core/api/commands/questions.h"
#include "core/net/http/httptypes.h"
#include "core/net/server/httplistener.h"

namespace patchbay {

enum class PageStyle { Success, Failure, Neutral };

/// A whole page for the browser that reached the callback. It loads nothing, runs nothing, and shows its texts as text.
HttpResponse callbackPage(int status, PageStyle style, const QString &heading, const QString &text);

/// Where the browser comes back to, on loopback. Each visitor waits for a page that says how the sign-in went.
class CallbackListener : public QObject
{
    Q_OBJECT

public:
    using Visit = HttpListener::ConnectionId;

    explicit CallbackListener(Clock &clock, QObject *parent = nullptr);

    Result<quint16> listen(const PortQuestion &question);
    /// For a visit that belongs to another sign-in.
    void reject(Visit visit);
    /// Answers every visit that is still waiting.
    void respond(PageStyle style, const QString &heading, const QString &text);
    void respond(const QString &server, const SignInReport &report);

signals:
    /// Requests that cannot be a callback, such as for an icon, do not get this far.
    void visited(patchbay::CallbackListener::Visit visit, const QByteArray &query);

private:
    void onRequest(Visit visit, const HttpRequest &request);

    HttpListener *m_listener;
    QList<Visit> m_waiting;
};

/// A user who is going to paste the callback can do without a port that is taken.
PortAnswer portAnswerFor(const Result<quint16> &port, const PortQuestion &question, SignInMethod method);

} // namespace patchbay
