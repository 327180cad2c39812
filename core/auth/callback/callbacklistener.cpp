#include "core/auth/callback/callbacklistener.h"

#include "core/base/limits.h"

namespace patchbay {

namespace {

constexpr auto pageTemplate = R"(<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%2</title>
<style>
body { margin: 0; min-height: 100vh; display: grid; place-items: center; font: 16px/1.5 system-ui, sans-serif;
       color: #1b1f24; background: #f5f6f8 }
main { box-sizing: border-box; width: min(28rem, 92vw); padding: 2.5rem 2rem 1.5rem; text-align: center;
       background: #fff; border: 1px solid #dfe2e7; border-radius: 12px }
h1 { margin: 1rem 0 .5rem; font-size: 1.375rem; font-weight: 600 }
h1, p { overflow-wrap: anywhere }
p { margin: 0; color: #525a66 }
footer { margin-top: 2rem; font-size: .8125rem; color: #525a66 }
svg { width: 24px; height: 24px; padding: 12px; border-radius: 50%; fill: none; stroke: currentColor; stroke-width: 2.5;
      stroke-linecap: round; stroke-linejoin: round }
.success { color: #17663a; background: #e2f4e8 }
.failure { color: #a8231c; background: #fce7e5 }
.neutral { color: #525a66; background: #eceef1 }
@media (prefers-color-scheme: dark) {
  body { color: #e6e8eb; background: #17191d }
  main { background: #202329; border-color: #2f333a }
  p, footer { color: #aeb5c0 }
  .success { color: #7ad9a0; background: #1b3527 }
  .failure { color: #ff9c94; background: #43211f }
  .neutral { color: #aeb5c0; background: #2f333a }
}
</style></head>
<body><main><svg viewBox="0 0 24 24" aria-hidden="true" %1></svg><h1>%2</h1><p>%3</p><footer>Patchbay</footer></main></body></html>
)";

} // namespace

CallbackListener::CallbackListener(Clock &clock, QObject *parent)
    : QObject(parent)
    , m_listener(new HttpListener(limits::callbackBytes, clock, this))
{
    connect(m_listener, &HttpListener::requested, this, &CallbackListener::onRequest);
}

Result<quint16> CallbackListener::listen(const PortQuestion &question)
{
    const Result<quint16> port = m_listener->listen(question.host, question.port);
    return port || question.exact ? port : m_listener->listen(question.host, 0);
}

/// The path does not matter, since a reverse proxy may change it. A callback is known by its `state`.
void CallbackListener::onRequest(Visit visit, const HttpRequest &request)
{
    if (request.method != "GET" || !request.url.hasQuery()) {
        m_listener->respond(visit, callbackPage(404, PageStyle::Neutral, tr("Nothing to see here"),
                                                tr("Patchbay is waiting at this address for a sign-in to finish.")));
        return;
    }
    m_waiting.append(visit);
    emit visited(visit, request.url.query(QUrl::FullyEncoded).toLatin1());
}

void CallbackListener::reject(Visit visit)
{
    if (m_waiting.removeOne(visit))
        m_listener->respond(
            visit, callbackPage(400, PageStyle::Neutral, tr("This tab is out of date"),
                                tr("This tab belongs to a different sign-in. Close it and use the newest link.")));
}

void CallbackListener::respond(PageStyle style, const QString &heading, const QString &text)
{
    for (const Visit visit : std::exchange(m_waiting, {}))
        m_listener->respond(visit, callbackPage(200, style, heading, text));
}

void CallbackListener::respond(const QString &server, const SignInReport &report)
{
    if (report.failure)
        respond(PageStyle::Failure, tr("Sign-in to %1 failed").arg(server), report.failure->error.message.toString());
    else
        respond(PageStyle::Success, tr("Signed in to %1").arg(server),
                tr("You can close this tab and go back to Patchbay."));
}

PortAnswer portAnswerFor(const Result<quint16> &port, const PortQuestion &question, SignInMethod method)
{
    if (port || (method == SignInMethod::Paste && question.exact))
        return {port ? *port : question.port};
    const Message advice = port.error().kind == ErrorKind::Network
                               ? Message::tr("%1 Stop what holds that port, or change “oauth.redirect_port”.")
                               : Message::tr("%1 Set “oauth.redirect_host” to 127.0.0.1 or localhost.");
    return {0, Error{port.error().kind, advice.arg(port.error().message)}};
}

HttpResponse callbackPage(int status, PageStyle style, const QString &heading, const QString &text)
{
    constexpr std::array marks{R"(class="success"><path d="m5 13 4 4L19 7"/)",
                               R"(class="failure"><path d="M6 6l12 12M18 6 6 18"/)",
                               R"(class="neutral"><path d="M12 5v9m0 5v0"/)"};
    const HttpHeaders headers{
        {"Content-Type", "text/html; charset=utf-8"},
        {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", "no-store"}};
    return {{status, {}, headers},
            QString(pageTemplate).arg(marks.at(size_t(style)), heading.toHtmlEscaped(), text.toHtmlEscaped()).toUtf8()};
}

} // namespace patchbay
